package org.dawnsmith.ui.internal.setup;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.packages.GameFiles;

/** What an installation lacks, each with what it is needed for. */
record GameStatus(Path folder, List<Missing> missing) {
  record Missing(String name, Path path, String consequence) {}

  static GameStatus of(Path folder) {
    GameFiles files = GameFiles.in(folder);
    return new GameStatus(
        folder,
        Stream.of(
                new Missing(
                    "packages",
                    files.packages(),
                    "This is not a game's folder, or the game has moved."),
                new Missing("Sunrise", files.sunrise(), "Mods cannot be installed."),
                new Missing("key file", files.keyFile(), "Only encrypted blocks need it."),
                new Missing("Oodle", files.oodleLibrary(), "Only compressed blocks need it."))
            .filter(wanted -> !Files.exists(wanted.path))
            .toList());
  }

  /** Why a folder cannot be chosen as a game, if it cannot. */
  static Optional<String> faultOf(Path folder) {
    return Files.isDirectory(GameFiles.in(folder).packages())
        ? Optional.empty()
        : Optional.of(folder + " is not a game's folder: choose the one that holds \"packages\".");
  }

  String summary() {
    return missing.isEmpty()
        ? "nothing"
        : missing.stream().map(Missing::name).collect(Collectors.joining(", "));
  }

  String details() {
    return missing.isEmpty()
        ? "This installation has its packages, Sunrise, the key file and Oodle."
        : missing.stream()
            .map(
                each ->
                    "No "
                        + each.name
                        + " at "
                        + folder.relativize(each.path)
                        + ". "
                        + each.consequence)
            .collect(Collectors.joining("\n"));
  }
}
