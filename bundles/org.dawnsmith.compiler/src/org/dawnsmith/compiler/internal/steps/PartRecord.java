package org.dawnsmith.compiler.internal.steps;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** What a cached part of a rule's call reads and writes while it runs. */
public final class PartRecord {
  /** What had been written to each tag before the part; empty for the baseline's bytes. */
  final Map<Tag, Optional<OverlayCatalog.Item>> inputs = new HashMap<>();

  final Set<Integer> searchedClasses = new HashSet<>();
  final List<Write> writes = new ArrayList<>();
  private final Set<Tag> written = new HashSet<>();
  private boolean isSpoiled;

  /** One write, with the keys of the edits that caused it. */
  public record Write(TagData data, List<String> causes) {}

  public void wrote(TagData data, Collection<ObjectEdit> causes) {
    written.add(data.tag());
    writes.add(new Write(data, causes.stream().map(ObjectEdit::key).toList()));
  }

  /** The part has asked or done something that is not recorded, so it must not be cached. */
  public void spoil() {
    isSpoiled = true;
  }

  public boolean isSpoiled() {
    return isSpoiled;
  }

  void read(Tag tag, Optional<OverlayCatalog.Item> item) {
    if (!written.contains(tag)) {
      inputs.putIfAbsent(tag, item);
    }
  }

  void searched(int tagClass) {
    searchedClasses.add(tagClass);
  }
}
