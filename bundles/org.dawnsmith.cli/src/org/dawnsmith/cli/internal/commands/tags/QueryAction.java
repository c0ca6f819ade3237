package org.dawnsmith.cli.internal.commands.tags;

import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.fields.internal.classes.RegistrySetting;
import org.dawnsmith.fields.internal.query.PathQuery;
import org.dawnsmith.fields.internal.query.QueryNode;
import org.dawnsmith.tags.internal.ProjectTags;
import picocli.CommandLine.Parameters;

/** An action on the fields that a path query names. */
abstract class QueryAction extends BuiltInCommand {
  @Parameters(
      index = "0",
      paramLabel = "QUERY",
      description = "A path such as '@0x80C70B90.rows[0].position'.")
  String query = "";

  static RegistrySetting settingOf(CommandContext run) {
    return RegistrySetting.beside(run.knownGames().file());
  }

  /** Reads the user's registry, if they have named one. */
  static ClassSet classesOf(CommandContext run) {
    return KnownClasses.installed().with(settingOf(run).registry());
  }

  /** The tags with the project's changes; without a project, the game's. */
  static ProjectTags tagsOf(CommandContext run) {
    if (!run.hasProject()) {
      return ProjectTags.of(run.game(), classesOf(run));
    }
    for (Problem problem : new PluginNeeds(run.state()).problems()) {
      if (problem.isError()) {
        throw new Refusal(problem);
      }
    }
    return ProjectTags.of(run.state(), classesOf(run), run.monitor());
  }

  /** Refuses a tag that lacks one of the project's changes, whose values would mislead. */
  final List<QueryNode> find(CommandContext run) {
    var path = new PathQuery(query);
    List<QueryNode> nodes = path.find(tagsOf(run), run.monitor());
    if (run.hasProject()) {
      nodes.stream()
          .map(QueryNode::tag)
          .distinct()
          .forEach(run.state().editorResult(run.monitor())::orRefuseAbout);
    }
    return nodes;
  }

  final List<QueryNode> findSome(CommandContext run) {
    List<QueryNode> nodes = find(run);
    if (nodes.isEmpty()) {
      throw new Refusal("The query " + query + " names nothing, so nothing was changed");
    }
    return nodes;
  }
}
