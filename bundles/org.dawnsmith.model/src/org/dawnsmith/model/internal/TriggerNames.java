package org.dawnsmith.model.internal;

/**
 * The game's habit of naming a volume {@code tv_x} after its player trigger {@code pt_x} or its
 * monitor {@code pm_x}. Any other name is returned as it is.
 */
public final class TriggerNames {
  private TriggerNames() {}

  public static String volumeOf(String slot) {
    return slot.replaceFirst("^p[tm]_", "tv_");
  }

  public static String triggerOf(String volume) {
    return volume.replaceFirst("^tv_", "pt_");
  }
}
