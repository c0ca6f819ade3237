package org.dawnsmith.core.internal;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What the loaded plugins declare in vain, where that can change a mod or skip a check. */
public final class PluginMistakes {
  private static final Map<String, Lazy<List<String>>> AUDITS = new ConcurrentHashMap<>();

  private PluginMistakes() {}

  /** For whatever loads plugins. The audit runs once, when it is first needed. */
  public static void register(String id, Supplier<List<String>> audit) {
    AUDITS.put(id, new Lazy<>(audit));
  }

  /** Whole sentences that name their plugin, by its id. */
  public static SortedMap<String, List<String>> byPlugin() {
    var mistakes = new TreeMap<String, List<String>>();
    AUDITS.forEach((id, audit) -> mistakes.put(id, audit.get()));
    return mistakes;
  }
}
