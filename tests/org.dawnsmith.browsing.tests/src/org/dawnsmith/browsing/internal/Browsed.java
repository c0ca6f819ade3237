package org.dawnsmith.browsing.internal;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.sample.internal.AssetLandmarks;
import org.dawnsmith.sample.internal.Sample;

/** The sample, which is generated once for all tests. */
public final class Browsed {
  private static final Path FOLDER =
      UserFolders.cache().resolve("sample-" + SafeFiles.randomHex(8));

  public static final Sample SAMPLE = Sample.write(FOLDER, Progress.none());
  public static final ProjectState STATE =
      Project.open(SAMPLE.project(), ChosenGame.at(GameFiles.in(SAMPLE.game()))).state();
  public static final Installation GAME = STATE.game();
  public static final AssetLandmarks ASSETS = SAMPLE.landmarks().assets();

  private Browsed() {}

  /** The game with other bytes for one tag. */
  public static Baseline with(TagData data) {
    return Baseline.of(GAME, List.of(new OverlayCatalog.Item(GAME.entry(data.tag()), data)));
  }
}
