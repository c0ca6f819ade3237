package org.dawnsmith.lua.internal.syntax;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Real Lua's compiler, run once for many programs. */
final class Luac {
  static final int COMPILES = -1;

  /** Lua names no line for nesting that is too deep. */
  static final int NO_LINE = 0;

  private static final Pattern LINE = Pattern.compile("\\.lua:(\\d+):");

  private Luac() {}

  record Verdict(int line, String message) {}

  /** The interpreter loads a file with the same compiler, two C calls deeper than luac. */
  static List<Verdict> compile(Path folder, List<String> programs) throws Exception {
    for (int i = 0; i < programs.size(); i++) {
      Files.writeString(folder.resolve(i + ".lua"), programs.get(i));
    }
    String loop =
        "for i = 0, %d do print((select(2, loadfile(i .. '.lua', 't')) or 'ok'):gsub('%%c', ' '), nil) end";
    return run(folder, "lua5.4", "-e", loop.formatted(programs.size() - 1))
        .lines()
        .map(line -> line.startsWith("ok") ? new Verdict(COMPILES, "") : failure(line))
        .toList();
  }

  static Verdict compileAlone(Path folder, String program) throws Exception {
    Files.writeString(folder.resolve("alone.lua"), program);
    String output = run(folder, "luac5.4", "-p", "alone.lua");
    return output.isEmpty() ? new Verdict(COMPILES, "") : failure(output);
  }

  private static Verdict failure(String message) {
    Matcher line = LINE.matcher(message);
    return new Verdict(line.find() ? Integer.parseInt(line.group(1)) : NO_LINE, message);
  }

  private static String run(Path folder, String... command) throws Exception {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output =
        new String(process.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
    process.waitFor();
    return output;
  }
}
