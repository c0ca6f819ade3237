package org.dawnsmith.cli.internal.commands.tags;

import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.fields.internal.classes.RegistrySetting;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "registry",
    description =
        "Show or choose your own copy of Studio's registry, which describes more classes.")
final class TagRegistryAction extends BuiltInCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The registry's JSON file. Only its path is remembered.")
  @Nullable
  Path file;

  @Option(names = "--forget", description = "Use no registry.")
  boolean forget;

  @Override
  protected void execute(CommandContext run) {
    RegistrySetting setting = QueryAction.settingOf(run);
    if (forget && file != null) {
      throw run.usage("Give either FILE or --forget.");
    } else if (forget) {
      setting.forget();
    } else if (file instanceof Path chosen) {
      setting.choose(chosen);
    }
    Optional<Path> registry = setting.registry();
    int classes = QueryAction.classesOf(run).all().size();
    run.print(
        JsonOutput.object("registry", registry, "classes", classes),
        classes
            + " classes are described, "
            + registry.map(path -> "with the registry " + path).orElse("with no registry"));
  }
}
