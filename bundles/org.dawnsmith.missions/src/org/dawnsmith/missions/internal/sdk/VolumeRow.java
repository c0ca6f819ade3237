package org.dawnsmith.missions.internal.sdk;

/** The box of a trigger, a monitor or a filter, named as the packages name its slot. */
public record VolumeRow(long registryKey, int index) {}
