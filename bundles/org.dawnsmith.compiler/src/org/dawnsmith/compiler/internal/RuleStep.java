package org.dawnsmith.compiler.internal;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What one successful call of a rule did.
 *
 * @param generatedBefore how many entries earlier steps had generated
 * @param causes why each tag was written; not known for a call that resumed another
 * @param state what the rule kept for its next call
 */
record RuleStep(
    PersistentMap<String, ObjectEdit> edits,
    StepReads reads,
    PersistentMap<Tag, OverlayCatalog.Item> writes,
    int generatedBefore,
    List<GeneratedEntry> generated,
    List<Collection<String>> notes,
    Optional<List<Cause>> causes,
    @Nullable Object state) {
  /** Stands for the call on a partition that has no edits. */
  static final RuleStep NONE =
      new RuleStep(
          PersistentMap.empty(),
          StepReads.NONE,
          PersistentMap.empty(),
          0,
          List.of(),
          List.of(),
          Optional.of(List.of()),
          null);

  /** The edits that a tag was written for. */
  record Cause(Tag tag, Collection<ObjectEdit> edits) {}
}
