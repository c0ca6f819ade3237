package org.dawnsmith.core.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;

/**
 * Work in progress has the id of its process in its name, so that a later run can tell what a
 * killed one left behind from what a living one still needs.
 */
public final class Leftovers {
  /** The name of the file that {@link SafeFiles#replace} fills first. */
  public static final Pattern TEMPORARY = temporaryOf(".+");

  private static final int PROCESS_DIGITS = 6;
  private static final String PROCESS = digitsOf(ProcessHandle.current());
  private static final AtomicInteger COUNT =
      new AtomicInteger(ThreadLocalRandom.current().nextInt());

  /** After this long, a living process of that id is taken to be another one. */
  private static final Duration LONGEST_WORK = Duration.ofDays(1);

  private Leftovers() {}

  /** From 8 to 32 hex digits for a name, which tell this process. */
  public static String stamp(int digits) {
    return PROCESS
        + HexFormat.of().toHexDigits((byte) COUNT.incrementAndGet())
        + SafeFiles.randomHex(digits - PROCESS_DIGITS - 2);
  }

  public static boolean isOfThisProcess(String stamp) {
    return stamp.startsWith(PROCESS);
  }

  /** Whether the process that made a file or folder with this {@link #stamp} has ended. */
  public static boolean isAbandoned(Path path, String stamp) {
    try {
      Instant changed = Files.getLastModifiedTime(path, LinkOption.NOFOLLOW_LINKS).toInstant();
      return changed.isBefore(Instant.now().minus(LONGEST_WORK))
          || !isOfThisProcess(stamp)
              && ProcessHandle.allProcesses().map(Leftovers::digitsOf).noneMatch(stamp::startsWith);
    } catch (IOException gone) {
      return false;
    }
  }

  /**
   * What killed processes left in a folder; nothing if it cannot be listed.
   *
   * @param names whose first group is a {@link #stamp}
   */
  public static List<Path> in(Path folder, Pattern names) {
    try {
      return SafeFiles.list(folder).stream()
          .filter(
              path -> {
                Matcher name = names.matcher(path.getFileName().toString());
                return name.matches() && isAbandoned(path, name.group(1));
              })
          .toList();
    } catch (Refusal unreadable) {
      return List.of();
    }
  }

  /** The halves that killed writers of this one file left beside it. */
  public static List<Path> beside(Path file) {
    return in(
        file.toAbsolutePath().getParent(),
        temporaryOf(Pattern.quote(file.getFileName().toString())));
  }

  private static Pattern temporaryOf(String name) {
    return Pattern.compile(name + "\\.([0-9a-f]{32})\\.tmp");
  }

  private static String digitsOf(ProcessHandle process) {
    return HexFormat.of().toHexDigits(process.pid(), PROCESS_DIGITS);
  }
}
