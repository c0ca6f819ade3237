package org.dawnsmith.live.socket.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.GameFiles;

/** The editor's side as a process that can be killed: PROJECT GAME PORT. */
final class EditorProcess implements LinkListener {
  public static void main(String[] arguments) throws IOException {
    Project project =
        Project.open(Path.of(arguments[0]), ChosenGame.at(GameFiles.in(Path.of(arguments[1]))));
    try (EditLink link =
        EditLink.open(
            project,
            new LinkSettings(Integer.parseInt(arguments[2]), Optional.empty(), false),
            new EditorProcess())) {
      System.out.println(link.poll().summary());
      System.in.readAllBytes();
    }
  }

  @Override
  public void note(String text) {
    System.out.println(text);
  }

  @Override
  public void problem(Problem problem) {
    System.out.println(problem.message());
  }
}
