package org.dawnsmith.rules.internal.statics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.MapTree;

/**
 * The placement tables that are to join containers. A container grows by its whole array with each
 * of them, so it is written once for all.
 */
final class ContainerJoins {
  private final Map<Tag, Joining> byContainer = new LinkedHashMap<>();

  private record Joining(List<Tag> tables, List<ObjectEdit> causes) {}

  void add(Tag container, Tag table, Collection<ObjectEdit> causes) {
    Joining joining =
        byContainer.computeIfAbsent(
            container, first -> new Joining(new ArrayList<>(), new ArrayList<>()));
    joining.tables.add(table);
    joining.causes.addAll(causes);
  }

  void write(RuleContext context) {
    byContainer.forEach(
        (container, joining) ->
            context.write(
                MapTree.joinedInTurn(context.current().read(container), joining.tables),
                joining.causes));
  }
}
