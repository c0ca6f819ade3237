package org.dawnsmith.cli.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ObjectNames;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;

/**
 * Lets any command's KEY be a name, a label, or "-" for those on standard input. The project is
 * known only once the options are parsed, so a line that has such a KEY is parsed a second time.
 */
public final class KeyArguments {
  private static final String INPUT = "-";
  private static final long LARGEST_INPUT = 64L << 20;
  private static final RowKey STAND_IN = new RowKey(Tag.NONE, "", 0);

  private final Set<String> open = new LinkedHashSet<>();
  private final Map<String, RowKey> found = new HashMap<>();

  /** The texts, with the lines of standard input in place of a "-". */
  public static List<String> withInput(CommandContext run, List<String> texts) {
    var all = new ArrayList<>(texts);
    int dash = all.lastIndexOf(INPUT);
    if (dash >= 0) {
      all.remove(dash);
      all.addAll(dash, linesOfInput(run));
    }
    return all;
  }

  /** The object that a text means; that there is none is wrong usage. */
  public static RowKey find(CommandContext run, ObjectNames names, String text) {
    return names.find(text).orElseThrow(() -> run.usage(ObjectNames.unknown(text)));
  }

  /** The parser's converter. */
  RowKey convert(String text) {
    Optional<RowKey> key = RowKey.parse(text);
    if (key.isEmpty() && !found.containsKey(text)) {
      open.add(text);
    }
    return key.orElse(found.getOrDefault(text, STAND_IN));
  }

  /** Whether the last parse got a stand-in for some KEY. */
  boolean needsLookUp() {
    return !open.isEmpty();
  }

  /** Finds those objects, and returns the arguments to parse again. */
  String[] lookUp(CommandContext run, String[] args) {
    if (open.contains(INPUT) && !List.of(args).contains(INPUT)) {
      throw run.usage("To read KEYs from standard input, write \"-\" as a word of its own");
    }
    List<String> next = open.remove(INPUT) ? withInput(run, List.of(args)) : List.of(args);
    if (!open.isEmpty()) {
      if (!run.hasProject()) {
        throw run.usage(ObjectNames.unknown(open.iterator().next()));
      }
      var names = new ObjectNames(run.state(), run.monitor());
      open.forEach(text -> found.put(text, find(run, names, text)));
      open.clear();
    }
    return next.toArray(String[]::new);
  }

  /** A line that starts with a KEY stands for that, so that a listing can be passed on. */
  private static List<String> linesOfInput(CommandContext run) {
    byte[] bytes = SafeFiles.read(Pipes.INPUT, run.in(), LARGEST_INPUT);
    var keys = new ArrayList<String>();
    List<String> lines = FileText.decode(Pipes.INPUT, bytes).lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      String line = Texts.trim(lines.get(index));
      String first = line.split("\\s", 2)[0];
      if (line.startsWith("-")) {
        // It would be parsed as an option.
        throw new Refusal(Problem.error(ObjectNames.unknown(line)).in(Pipes.INPUT, index + 1));
      } else if (RowKey.parse(first).isPresent() || PartKey.parse(first).isPresent()) {
        keys.add(first);
      } else if (!line.isEmpty()) {
        keys.add(line);
      }
    }
    if (keys.isEmpty()) {
      throw Refusal.in(Pipes.INPUT, "it holds no KEY");
    }
    return keys;
  }
}
