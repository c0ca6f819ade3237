package org.dawnsmith.props.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.MapTree;

/** Gives each new entity and light a placement table of its own, in its source's containers. */
public final class ListAdditionRule implements Rule {
  /** The most members that a container is known to work with. */
  private static final int TRIED_MEMBERS = 23;

  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Tag source = edits.getFirst().target().source();
    NewLists lists =
        context.baseline().isOfClass(source, Classes.LIGHT_COLLECTION)
            ? new NewLights(source, context)
            : new NewEntities(source, context);
    var joining = new TreeMap<Tag, List<Tag>>();
    for (ObjectEdit edit : edits) {
      context.checkCanceled();
      for (NewLists.Generated list : lists.generate(edit)) {
        for (Tag container : list.containers()) {
          joining.computeIfAbsent(container, first -> new ArrayList<>()).add(list.tag());
        }
      }
    }
    joining.forEach((container, members) -> join(container, members, edits, context));
  }

  private static void join(
      Tag container, List<Tag> lists, List<ObjectEdit> edits, RuleContext context) {
    TagData joined = MapTree.joined(context.current().read(container), lists);
    context.write(joined, edits);
    int members = MapTree.membersOf(joined).size();
    if (members > TRIED_MEMBERS) {
      context.note(
          edits.getLast(),
          "New objects bring the container %s to %d placement tables; it is not known whether the game takes more than %d."
              .formatted(container, members, TRIED_MEMBERS));
    }
  }
}
