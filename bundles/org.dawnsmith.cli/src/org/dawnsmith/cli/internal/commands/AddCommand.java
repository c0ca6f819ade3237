package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.Converters;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.cli.internal.TemporaryFolder;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.model.Asset;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.ProjectFolder;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Add files to the project as assets. With --derive or --class each becomes a new entry; without them it is only kept, and never built.")
public final class AddCommand extends BuiltInCommand implements Pipes.Piped {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "The files. All of them are added, or none.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--derive",
      paramLabel = "TAG",
      description = "Store each as a delta of this installed entry, and copy its class and type.")
  @Nullable
  Tag base;

  @Option(
      names = "--class",
      paramLabel = "C",
      converter = Converters.Hex32.class,
      description = "The entries' class, in hex.")
  @Nullable
  Integer tagClass;

  @Option(
      names = "--type-info",
      paramLabel = "HEX",
      converter = Converters.Hex32.class,
      description = "The entries' type word. Default: as the base's, or the class's in the game.")
  @Nullable
  Integer typeInfo;

  @Option(
      names = "--package",
      paramLabel = "ID",
      converter = Converters.Hex32.class,
      description = "A package id from 0100 to 0CFF, in hex. Default: the project's own.")
  @Nullable
  Integer packageId;

  @Option(
      names = "--alias",
      paramLabel = "HEX",
      converter = Converters.Hex64.class,
      description = "A 64-bit key that stands for the entry. It can be repeated.")
  List<Long> aliases = new ArrayList<>();

  @Option(names = "--tag-name", paramLabel = "NAME", description = "Make the entry a named tag.")
  @Nullable
  String tagName;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The file name of the asset that - reads from standard input.")
  @Nullable
  Path name;

  @Override
  protected void execute(CommandContext run) {
    boolean ofOneEntry = !aliases.isEmpty() || tagName != null;
    if (base == null && tagClass == null && (ofOneEntry || typeInfo != null || packageId != null)) {
      throw run.usage(
          "These options need --derive or --class; without those the file is a source asset, which is never built");
    } else if (ofOneEntry && files.size() > 1) {
      throw run.usage("An alias or a tag name belongs to one entry, so give one FILE");
    } else if (files.stream().filter(Pipes::isDash).count() != (name == null ? 0 : 1)) {
      throw run.usage("To add standard input, give - once, and its file name with --name");
    }
    if (name instanceof Path given) {
      byte[] bytes = SafeFiles.read(Pipes.INPUT, run.in(), ProjectFolder.LARGEST_PAYLOAD);
      if (bytes.length == 0) {
        throw Refusal.in(Pipes.INPUT, "it is empty");
      }
      try (var folder = TemporaryFolder.create("add")) {
        Path piped = folder.write(given, bytes);
        add(run, files.stream().map(file -> Pipes.isDash(file) ? piped : file).toList());
      }
    } else {
      add(run, files);
    }
  }

  private void add(CommandContext run, List<Path> sources) {
    List<AssetRequest> requests =
        sources.stream()
            .map(
                file ->
                    new AssetRequest(file, base, tagClass, typeInfo, packageId, tagName, aliases))
            .toList();
    // Prepared under the lock: a command waits for other writers instead of being refused by them.
    run.perform(
        new Operation(
            "Add Assets",
            draft ->
                AssetImport.prepare(draft.state(), requests, draft.monitor())
                    .operation()
                    .work()
                    .accept(draft)));
    List<Asset> all = run.manifest().assets();
    List<Asset> added = all.subList(all.size() - files.size(), all.size());
    run.print(
        JsonOutput.of(added.stream().map(AddCommand::json)),
        table(added, new AlignedColumns()).lines());
  }

  static JsonObject json(Asset asset) {
    return JsonOutput.object(
        "id",
        asset.id(),
        "name",
        asset.name(),
        "kind",
        kind(asset),
        "tag",
        asset.tag(),
        "base",
        asset.base() instanceof Asset.Base from ? from.tag() : null,
        "size",
        asset.content().size());
  }

  static AlignedColumns table(List<Asset> assets, AlignedColumns table) {
    for (Asset asset : assets) {
      String origin = asset.base() instanceof Asset.Base from ? ", from " + from.tag() : "";
      table.add(
          kind(asset),
          asset.tag().map(Tag::toString).orElse(asset.id()),
          asset.name(),
          Numbers.count(asset.content().size(), "byte") + origin);
    }
    return table;
  }

  private static String kind(Asset asset) {
    return asset.kind().name().toLowerCase(Locale.ROOT);
  }
}
