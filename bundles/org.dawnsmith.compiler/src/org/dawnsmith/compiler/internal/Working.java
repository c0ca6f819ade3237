package org.dawnsmith.compiler.internal;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;

/** What one compile has written so far, over its baseline. */
final class Working {
  final Baseline baseline;
  final PackageIds numbering;
  final Map<Tag, OverlayCatalog.Item> written = new HashMap<>();
  final Map<String, GeneratedEntry> generated = new LinkedHashMap<>();

  Working(Baseline baseline, PackageIds numbering) {
    this.baseline = baseline;
    this.numbering = numbering;
  }

  Optional<OverlayCatalog.Item> item(Tag tag) {
    return Optional.ofNullable(written.get(tag));
  }

  /** A catalog for questions about whole classes, with a running rule's own writes on top. */
  Catalog catalog(Predicate<Entry> relevant, Collection<OverlayCatalog.Item> pending) {
    return new OverlayCatalog(
        baseline.catalog(),
        Stream.concat(written.values().stream(), pending.stream())
            .filter(item -> relevant.test(item.entry()))
            .toList());
  }
}
