package org.dawnsmith.missions.internal.sdk;

/** A row of one of the SDK's tables. */
public sealed interface SdkRow permits SlotRow, SquadRow, SceneRow {
  /** From 1, in the order of the ids. */
  int number();

  /** Its constant, such as {@code PT_PIER}. */
  String key();

  String id();

  /** As it was authored, such as {@code pt_pier}. */
  String name();
}
