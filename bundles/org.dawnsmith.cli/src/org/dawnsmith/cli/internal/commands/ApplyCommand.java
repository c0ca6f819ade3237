package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.io.Console;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.interchange.internal.Import;
import org.dawnsmith.interchange.internal.ImportQuestion;
import org.dawnsmith.interchange.internal.ImportReport;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Save what a CSV or .glb file changes, adds and removes, as one step, and list it.")
public final class ApplyCommand extends BuiltInCommand implements Pipes.Piped {
  private static final int EXAMPLES = 3;

  @Parameters(
      paramLabel = "FILE",
      description =
          "In CSV, an empty or absent cell leaves its value alone. A row with no key adds a copy of its copy_of, or places its model; removed = yes removes an object.")
  Path file = Path.of("");

  @Option(names = "--dry-run", description = "Only list the changes.")
  boolean isDryRun;

  @Option(
      names = "--overwrite",
      negatable = true,
      description = "Whether the file wins where the project may have changed the same value.")
  @Nullable
  Boolean overwrites;

  @Option(
      names = "--remove",
      negatable = true,
      description = "Whether to remove the objects that a .glb file lacks.")
  @Nullable
  Boolean removes;

  private final Map<ImportQuestion, Boolean> answers = new EnumMap<>(ImportQuestion.class);
  private final List<ImportReport> reports = new ArrayList<>();

  @Override
  protected void execute(CommandContext run) {
    if (overwrites instanceof Boolean answer) {
      answers.put(ImportQuestion.OVERWRITE, answer);
    }
    if (removes instanceof Boolean answer) {
      answers.put(ImportQuestion.REMOVE, answer);
    }
    Import read = read(run);
    if (isDryRun) {
      print(run, read.preview(run.state(), agreed(), run.monitor()), false);
    } else {
      boolean changed = save(run, read);
      read.saved();
      print(run, reports.getLast(), changed);
    }
  }

  /** The script that feeds a pipe may still be changing the project, so that is opened later. */
  private Import read(CommandContext run) {
    if (Pipes.isDash(file)) {
      return Import.ofSheet(Pipes.INPUT, run.in());
    }
    run.chosenGame().openAhead();
    var input = new Lazy<>(() -> Import.read(file));
    Parallel.run(input::get, run::project);
    return input.get();
  }

  /** A question is put to a person at a terminal, with the project unlocked. */
  private boolean save(CommandContext run, Import read) {
    Console console = run.wantsJson() || Pipes.isDash(file) ? null : System.console();
    try {
      return run.perform(read.operation(agreed(), report -> refuseIfOpen(report, console != null)));
    } catch (Refusal e) {
      if (reports.isEmpty() || open(reports.getLast()).isEmpty() || console == null) {
        throw e;
      }
      ImportReport report = reports.removeLast();
      for (ImportQuestion question : open(report)) {
        List<ImportReport.Line> lines = report.questions().getOrDefault(question, List.of());
        examples(lines).forEach(line -> run.err().println(Texts.printable(line)));
        String answer = console.readLine("%s? [y/N] ", question.offer(lines.size()));
        answers.put(
            question, Optional.ofNullable(answer).orElseThrow(() -> e).matches("(?i)y(es)?"));
      }
      return save(run, read);
    }
  }

  /** Leaving an object in place loses nothing, so that question does not stop a script. */
  private void refuseIfOpen(ImportReport report, boolean canAsk) {
    reports.add(report);
    if (!canAsk && !open(report).contains(ImportQuestion.OVERWRITE)) {
      return;
    }
    var causes = new ArrayList<String>();
    for (ImportQuestion question : open(report)) {
      causes.add(
          String.join("; ", examples(report.questions().getOrDefault(question, List.of())))
              + ". "
              + howToAnswer(question, report));
    }
    if (!causes.isEmpty()) {
      throw Refusal.in(
          Pipes.isDash(file) ? Pipes.INPUT : file,
          "nothing was saved. " + String.join(" ", causes));
    }
  }

  private List<ImportQuestion> open(ImportReport report) {
    return report.questions().keySet().stream().filter(each -> !answers.containsKey(each)).toList();
  }

  private Set<ImportQuestion> agreed() {
    return answers.keySet().stream().filter(answers::get).collect(Collectors.toSet());
  }

  private static List<String> examples(List<ImportReport.Line> lines) {
    var texts = new ArrayList<String>();
    lines.stream()
        .limit(EXAMPLES)
        .forEach(
            line ->
                texts.add(
                    (line.name().isEmpty() ? "" : line.name() + ", ")
                        + line.subject()
                        + ": "
                        + line.text()));
    if (lines.size() > EXAMPLES) {
      texts.add("and " + (lines.size() - EXAMPLES) + " more, which --dry-run lists");
    }
    return texts;
  }

  private static String howToAnswer(ImportQuestion question, ImportReport report) {
    String option = question.name().toLowerCase(Locale.ROOT);
    return question.offer(report.questions().getOrDefault(question, List.of()).size())
        + " with --"
        + option
        + ", or save only the other changes with --no-"
        + option
        + ".";
  }

  private void print(CommandContext run, ImportReport report, boolean changed) {
    var notes = new ArrayList<>(report.notes());
    open(report).forEach(question -> notes.add(howToAnswer(question, report)));
    notes.forEach(run::warn);
    var table = new AlignedColumns();
    report
        .changes()
        .forEach(line -> table.add(line.subject(), line.name(), line.text(), line.place()));
    report
        .skipped()
        .forEach(
            line ->
                table.add(line.subject(), line.name(), "not stored: " + line.text(), line.place()));
    var lines = new ArrayList<>(table.lines());
    lines.add(report.summary() + (isDryRun ? ". Nothing was saved." : "."));
    run.print(
        JsonOutput.object(
            "changed",
            changed,
            "changes",
            json(report.changes()),
            "skipped",
            json(report.skipped()),
            "notes",
            notes),
        lines);
  }

  private static Stream<JsonObject> json(List<ImportReport.Line> lines) {
    return lines.stream()
        .map(
            line ->
                JsonOutput.object(
                    "subject", line.subject(), "name", line.name(), "text", line.text()));
  }
}
