package org.dawnsmith.games.internal;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.internal.codecs.BlockDecoder;
import org.dawnsmith.packages.internal.codecs.KeyFileAdvice;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageTables;

/** What an installation lacks, each with what it is needed for. */
public record GameStatus(GameFiles files, List<Missing> missing) {
  /** A file or folder that is not where it is wanted. */
  public record Missing(String name, Path path, String consequence) {}

  public static GameStatus of(GameFiles files) {
    return new GameStatus(
        files,
        Stream.of(
                new Missing(
                    "packages",
                    files.packages(),
                    "This is not a game's folder, or the game has moved."),
                new Missing(
                    "Sunrise", files.sunrise(), "Install Sunrise there before you install a mod."),
                new Missing(
                    "key file",
                    files.keyFile(),
                    "Encrypted packages cannot be read without it. " + KeyFileAdvice.of(files)),
                new Missing(
                    "Oodle",
                    files.oodleLibrary(),
                    "Compressed packages cannot be read without it."))
            .filter(wanted -> !Files.exists(wanted.path))
            .filter(
                wanted ->
                    !wanted.path.equals(files.keyFile()) || needs(files, BlockDecoder.AES_GCM))
            .filter(
                wanted ->
                    !wanted.path.equals(files.oodleLibrary()) || needs(files, BlockDecoder.OODLE))
            .toList());
  }

  /**
   * Whether any block needs a codec, or that cannot be told. It is quick, since a real game's first
   * file needs both.
   */
  private static boolean needs(GameFiles files, String codec) {
    int flag = BlockDecoder.flagOf(codec);
    try {
      List<Path> packages =
          SafeFiles.list(files.packages()).stream()
              .filter(file -> file.toString().endsWith(".pkg"))
              .toList();
      for (Path file : packages) {
        PackageTables tables = PackageFile.open(file).tables();
        for (int block = 0; block < tables.blockCount(); block++) {
          if ((tables.block(block).flags() & flag) != 0) {
            return true;
          }
        }
      }
      return packages.isEmpty();
    } catch (Refusal unreadable) {
      return true;
    }
  }

  /** Why a folder cannot be chosen as a game, if it cannot. */
  public static Optional<String> faultOf(Path folder) {
    return Files.isDirectory(GameFiles.in(folder).packages())
        ? Optional.empty()
        : Optional.of(folder + " is not a game's folder: choose the one that holds \"packages\".");
  }

  public String summary() {
    return missing.isEmpty()
        ? "nothing"
        : missing.stream().map(Missing::name).collect(Collectors.joining(", "));
  }

  /** A sentence or two for each thing in the user's way. */
  public List<String> details() {
    var lines = new ArrayList<String>();
    for (Missing each : missing) {
      lines.add("No " + each.name + " at " + shown(each.path) + ". " + each.consequence);
    }
    if (lines.isEmpty()) {
      lines.add("This installation has Sunrise, and all that is needed to read its packages.");
    }
    if (File.separatorChar != '\\'
        && files.oodleLibrary().toString().endsWith(".dll")
        && Files.exists(files.oodleLibrary())) {
      lines.add(
          "Its Oodle library loads only on Windows. On Linux, run Dawnsmith's Windows archive under Wine.");
    }
    return lines;
  }

  private Path shown(Path path) {
    return path.startsWith(files.folder()) ? files.folder().relativize(path) : path;
  }
}
