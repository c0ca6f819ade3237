package org.dawnsmith.cli.internal.commands.tags;

import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.query.QueryNode;
import org.dawnsmith.tags.internal.FieldEdits;
import org.dawnsmith.tags.internal.ProjectTags;
import org.eclipse.jdt.annotation.NonNullByDefault;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

@Command(
    name = "set",
    description = "Give every field that a query names a value, in one step.",
    modelTransformer = TagSetAction.TakesNegatives.class)
final class TagSetAction extends QueryAction {
  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "VALUE",
      description = "As the action get prints it. A reference also takes a tag's name, or none.")
  String[] words = {};

  /** One argument such as "-1 2 3" would otherwise be taken for an option. */
  @NonNullByDefault({})
  static final class TakesNegatives implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec spec) {
      spec.parser().unmatchedOptionsArePositionalParams(true);
      return spec;
    }
  }

  @Override
  protected void execute(CommandContext run) {
    for (String word : words) {
      if (word.matches("--?[a-zA-Z][-a-zA-Z]*")) {
        throw run.usage("Unknown option: '" + word + "'");
      }
    }
    List<QueryNode> nodes = findSome(run);
    run.perform(new FieldEdits(classesOf(run)).set(nodes, String.join(" ", words)));
    // Not by the query again: it may have chosen its fields by the values that they had.
    ProjectTags saved = tagsOf(run);
    FieldOutput.print(run, nodes.stream().map(node -> asSaved(saved, node)).toList());
  }

  private static QueryNode asSaved(ProjectTags saved, QueryNode node) {
    TagFields fields = saved.fields(node.tag());
    Field field =
        node.field().encoding() == Encoding.TEXT
            ? node.field().parent().orElseThrow()
            : node.field();
    return new QueryNode(fields, fields.counterpart(field).orElse(field));
  }
}
