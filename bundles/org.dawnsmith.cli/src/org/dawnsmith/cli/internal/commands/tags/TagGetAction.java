package org.dawnsmith.cli.internal.commands.tags;

import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.query.QueryNode;
import picocli.CommandLine.Command;

@Command(
    name = "get",
    description = "Print the values that a query names, or a structure's fields.")
final class TagGetAction extends QueryAction {
  @Override
  protected void execute(CommandContext run) {
    List<QueryNode> nodes = find(run);
    if (!run.wantsJson()
        && nodes.size() == 1
        && nodes.getFirst().field().encoding() != Encoding.STRUCT) {
      run.print(FieldOutput.text(nodes.getFirst()));
    } else {
      FieldOutput.print(run, nodes);
    }
  }
}
