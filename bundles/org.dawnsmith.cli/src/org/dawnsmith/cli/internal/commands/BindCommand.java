package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonArray;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "List the sites of a UI resource, which are the values that a config setting can drive, or bind a setting to one.")
public final class BindCommand extends BuiltInCommand {
  @Parameters(index = "0", paramLabel = "TAG", description = "The UI resource.")
  Tag tag = Tag.NONE;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "SITE",
      description = "The site's number in the list.")
  @Nullable
  Integer number;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "SETTING",
      description = "The setting's key. Empty text unbinds the site.")
  @Nullable
  String setting;

  @Override
  protected void execute(CommandContext run) {
    List<Bindings.Site> sites =
        Bindings.sites(run.edited().read(tag, ConfigBinding.RESOURCE_CLASS));
    if (number instanceof Integer chosen) {
      if (!(setting instanceof String key)) {
        throw run.usage("Give the SETTING to bind the site to, or \"\" to unbind it");
      } else if (chosen < 1 || chosen > sites.size()) {
        throw Refusal.about(
            tag,
            "it has " + Numbers.count(sites.size(), "site") + ", so there is no site " + chosen);
      } else {
        BindingSite site = sites.get(chosen - 1).site();
        run.perform(
            key.isEmpty() ? ModSettings.unbind(tag, site) : ModSettings.bind(key, tag, site));
      }
    }
    var json = new JsonArray();
    var table = new AlignedColumns();
    for (Bindings.Site site : sites) {
      Optional<String> bound =
          run.manifest().bindings().stream()
              .filter(binding -> binding.isAt(tag, site.site()))
              .map(ConfigBinding::key)
              .findFirst();
      json.add(
          JsonOutput.object(
              "site",
              json.size() + 1,
              "type",
              site.type(),
              "name",
              site.site().name(),
              "setting",
              bound));
      table.add(
          json.size(),
          site.type(),
          site.site().name(),
          bound.map(key -> "bound to " + key).orElse(""));
    }
    run.print(json, table.lines());
  }
}
