package org.dawnsmith.rules.internal.statics;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.dawnsmith.rules.internal.revisions.InputChange;
import org.dawnsmith.rules.internal.revisions.Revision;

/** Draws each copy and each new placement from generated entries of its own. */
public final class StaticAdditionRule implements Rule {
  /**
   * @param rows those of the template's table that objects are modelled on
   * @param tables the generated table of each object, by its key
   */
  private record State(
      Template template,
      Set<Integer> rows,
      Map<String, TagData> tables,
      Map<String, String> notes) {
    /** Whether no object would come out differently. */
    boolean isUnaffectedBy(InputChange change) {
      return change.isOfInstances(row -> !rows.contains(row))
          || change.isOfPlacements(
              row ->
                  !template.placements().includes(change.placement(row))
                      && !PlacementTemplate.placesStatics(change.placement(row)));
    }
  }

  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Obstacles.ofAll(
        edits,
        () ->
            Revision.run(
                edits,
                context,
                State.class,
                revision ->
                    revision
                        .state()
                        .map(state -> move(state, revision))
                        .orElseGet(() -> add(edits, context))));
  }

  private static State add(List<ObjectEdit> edits, RuleContext context) {
    Tag source = edits.getFirst().target().source();
    Template template =
        edits.getFirst().kind().equals(EditKinds.ADD_INSTANCE)
            ? new CopyTemplate(source, context)
            : new PlacementTemplate(source, context);
    var state = new State(template, new HashSet<>(), new HashMap<>(), new LinkedHashMap<>());
    var joins = new ContainerJoins();
    var identities = new HashSet<Long>();
    for (ObjectEdit edit : edits) {
      context.checkCanceled();
      String prefix = template.prefixOf(edit);
      if (!identities.add(edit.target().identity())) {
        prefix += "/row/" + template.rowOf(edit);
        state.notes.put(
            edit.key(),
            edit.key()
                + " has the same number as a copy of another row of its table. Both are built here, but Sunrise Studio may build only one; copy it again and remove the old one.");
      }
      var entries = new GeneratedStatics(prefix, "Added", List.of(edit), context);
      state.rows.add(template.rowOf(edit));
      state.tables.put(
          edit.key(),
          Obstacles.of(
              edit,
              () ->
                  entries.generate(
                      template.source(),
                      bounds -> template.tableOf(edit, bounds, context.current()),
                      template.placements(),
                      joins)));
    }
    joins.write(context);
    context.notes(state.notes);
    return state;
  }

  /**
   * An object that only moves keeps its entries. One that comes or goes renumbers those after it.
   */
  private static State move(State state, Revision<State> revision) {
    RuleContext context = revision.context();
    revision.expect(state::isUnaffectedBy);
    revision.require(
        keysOf(revision.added()).equals(keysOf(revision.removed())) && revision.keepGenerated());
    for (ObjectEdit edit : revision.added()) {
      var old = new InstanceTable(Objects.requireNonNull(state.tables.get(edit.key())));
      context.write(
          TagData.wrap(
              old.data().tag(), state.template.tableOf(edit, old.boundsTag(), context.current())),
          List.of(edit));
    }
    context.notes(state.notes);
    return state;
  }

  private static List<String> keysOf(List<ObjectEdit> edits) {
    return edits.stream().map(ObjectEdit::key).toList();
  }
}
