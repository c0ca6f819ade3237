package org.dawnsmith.core;

import org.eclipse.jdt.annotation.Nullable;

/** What one key stands for in two versions of a collection; null where it is absent. */
public record Difference<K, V>(K key, @Nullable V before, @Nullable V after) {}
