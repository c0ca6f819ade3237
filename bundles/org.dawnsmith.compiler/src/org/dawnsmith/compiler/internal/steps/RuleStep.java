package org.dawnsmith.compiler.internal.steps;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What one successful call of a rule did.
 *
 * @param generatedBefore how many entries earlier steps had generated
 * @param identified what the call said of the rows of its tags
 * @param implied the rows that a build will copy or drop, as edits by their keys
 * @param causes why each tag was written; not known for a call that resumed another
 * @param state what the rule kept for its next call
 */
public record RuleStep(
    PersistentMap<String, ObjectEdit> edits,
    StepReads reads,
    PersistentMap<Tag, OverlayCatalog.Item> writes,
    int generatedBefore,
    List<GeneratedEntry> generated,
    List<Notes> notes,
    Map<Tag, RowIdentities> identified,
    PersistentMap<String, ObjectEdit> implied,
    Optional<List<Cause>> causes,
    @Nullable Object state) {
  /** Stands for the call on a partition that has no edits. */
  public static final RuleStep NONE =
      new RuleStep(
          PersistentMap.empty(),
          StepReads.NONE,
          PersistentMap.empty(),
          0,
          List.of(),
          List.of(),
          Map.of(),
          PersistentMap.empty(),
          Optional.of(List.of()),
          null);

  /** Notes as a rule handed them over, which are read only when they are shown. */
  public interface Notes {
    /** Hands out each as a warning. */
    void forEach(Consumer<Problem> warnings);
  }

  /** The edits that a tag was written for. */
  public record Cause(Tag tag, Collection<ObjectEdit> edits) {}
}
