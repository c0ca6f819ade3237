package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.browsing.internal.AssetNames;
import org.dawnsmith.browsing.internal.AssetUses;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "List the entries of the game, as the project leaves it. An entry must meet every option.")
public final class TagsCommand extends BuiltInCommand {
  @Option(
      names = "--class",
      paramLabel = "C",
      description =
          "A class in hex, a TYPE/SUBTYPE such as 32/1, or what the entry is, such as material.")
  @Nullable
  String tagClass;

  @Option(names = "--name", paramLabel = "TEXT", description = "Part of the name, in either case.")
  @Nullable
  String name;

  @Option(
      names = "--uses",
      paramLabel = "TAG",
      description = "Only entries that name this tag. Its name will do too.")
  @Nullable
  String used;

  @Option(
      names = "--used-by",
      paramLabel = "TAG",
      description = "Only entries that this tag names. Its name will do too.")
  @Nullable
  String user;

  @Override
  protected void execute(CommandContext run) {
    Predicate<Entry> isOfClass = classTest(run);
    Catalog catalog = run.edited();
    Manifest manifest = run.hasProject() ? run.manifest() : Manifest.named("");
    var names = new AssetNames(catalog, manifest);
    var usage = new AssetUses(catalog, manifest);
    var choices = new ArrayList<Set<Tag>>();
    if (user instanceof String tag) {
      choices.add(usage.usedBy(AssetsCommand.tagOf(run, tag)));
    }
    if (used instanceof String tag) {
      choices.add(usage.usersOf(AssetsCommand.tagOf(run, tag), run.monitor()));
    }
    if (name instanceof String part) {
      choices.add(names.holding(part));
    }
    var gaps = new ArrayList<Problem>();
    Stream<Entry> entries =
        choices.isEmpty()
            ? catalog.packageIds().stream().flatMap(id -> entriesOf(catalog, id, gaps))
            : choices.getFirst().stream()
                .filter(tag -> choices.stream().allMatch(chosen -> chosen.contains(tag)))
                .sorted()
                .flatMap(tag -> catalog.find(tag).stream());
    print(run, entries.filter(isOfClass), names);
    run.reportGaps(gaps);
  }

  private static Stream<Entry> entriesOf(Catalog catalog, int packageId, List<Problem> gaps) {
    try {
      return catalog.entries(packageId).stream();
    } catch (Refusal refusal) {
      gaps.add(refusal.problem());
      return Stream.empty();
    }
  }

  /** One entry at a time, since a game has millions. */
  private static void print(CommandContext run, Stream<Entry> entries, AssetNames names) {
    if (!run.wantsJson()) {
      entries.forEach(entry -> run.print(line(entry, names)));
      return;
    }
    var separator = new AtomicReference<>("\n");
    run.out().print("[");
    entries.forEach(
        entry ->
            run.out()
                .print(
                    separator.getAndSet(",\n") + Texts.printable(json(entry, names).toString())));
    run.out().print("\n]\n");
    run.out().flush();
  }

  private static String line(Entry entry, AssetNames names) {
    String name = names.of(entry.tag()).orElse("");
    return entry.tag()
        + "  "
        + name
        + " ".repeat(Math.max(2, 36 - name.length()))
        + EntryKind.describe(entry)
        + ", "
        + Numbers.count(entry.size(), "byte");
  }

  private static JsonObject json(Entry entry, AssetNames names) {
    return JsonOutput.object(
        "tag", entry.tag(),
        "name", names.of(entry.tag()),
        "description", EntryKind.describe(entry),
        "class", EntryKind.classOf(entry),
        "type", entry.type() + "/" + entry.subtype(),
        "size", entry.size(),
        "origin", entry.origin().name().toLowerCase(Locale.ROOT));
  }

  private Predicate<Entry> classTest(CommandContext run) {
    if (!(tagClass instanceof String text)) {
      return entry -> true;
    }
    return EntryKind.matching(text)
        .orElseThrow(
            () ->
                run.usage(
                    Texts.quote(text)
                        + " is not a class of 8 hex digits, a TYPE/SUBTYPE such as 32/1, or a"
                        + " description such as mesh, entity, material or texture"));
  }
}
