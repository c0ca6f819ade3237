package org.dawnsmith.compiler.internal.result;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.compiler.AddedAndRemoved;
import org.dawnsmith.compiler.internal.steps.RowIdentities;
import org.dawnsmith.compiler.internal.steps.TagSteps;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;

/** The {@link AddedAndRemoved} of one compile, which shares its maps with the next. */
public final class CompiledObjects implements AddedAndRemoved {
  public static final CompiledObjects NONE =
      new CompiledObjects(PersistentMap.empty(), PersistentMap.empty(), TagSteps.none());

  private final PersistentMap<String, ObjectEdit> edits;
  private final PersistentMap<String, ObjectEdit> implied;
  private final TagSteps<RowIdentities> identities;

  /** A rule may give an object a row in another tag than its own, such as a generated one. */
  private final Lazy<Map<RowKey, RowKey>> identifiedRows = new Lazy<>(this::listIdentifiedRows);

  /**
   * @param edits the additions and removals that compiled, by key
   */
  public CompiledObjects(
      PersistentMap<String, ObjectEdit> edits,
      PersistentMap<String, ObjectEdit> implied,
      TagSteps<RowIdentities> identities) {
    this.implied = implied;
    this.edits = edits;
    this.identities = identities;
  }

  @Override
  public List<ObjectEdit> additions() {
    return edits.values().stream().filter(ObjectEdit::isAddition).toList();
  }

  @Override
  public List<ObjectEdit> removals() {
    return edits.values().stream().filter(ObjectEdit::isRemoval).toList();
  }

  @Override
  public PersistentMap<String, ObjectEdit> implied() {
    return implied;
  }

  @Override
  public Optional<ObjectEdit> addition(RowKey object) {
    return Optional.ofNullable(edits.get(object.toString()));
  }

  @Override
  public boolean isRemoved(RowKey object) {
    return !edits.isEmpty() && EditKind.removalKeys(object).stream().anyMatch(edits::containsKey);
  }

  @Override
  public List<Difference<String, ObjectEdit>> differencesTo(AddedAndRemoved later) {
    return edits.differencesTo(((CompiledObjects) later).edits);
  }

  @Override
  public Optional<RowKey> objectAt(RowKey row) {
    return rowsOf(row.source()).objectAt(row);
  }

  @Override
  public Optional<RowKey> rowOf(RowKey object) {
    if (identifiedRows.get().get(object) instanceof RowKey row) {
      return Optional.of(row);
    }
    return object.isAddition() ? Optional.empty() : objectAt(object).filter(object::equals);
  }

  private RowIdentities rowsOf(Tag tag) {
    return RowIdentities.after(identities.of(tag).values());
  }

  private Map<RowKey, RowKey> listIdentifiedRows() {
    var rows = new HashMap<RowKey, RowKey>();
    for (Tag tag : identities.byTag().keySet()) {
      for (RowIdentities.Rows ofLayout : rowsOf(tag).byLayout().values()) {
        ofLayout
            .objects()
            .forEach(
                (offset, object) -> rows.put(object, new RowKey(tag, object.layout(), offset)));
      }
    }
    return rows;
  }
}
