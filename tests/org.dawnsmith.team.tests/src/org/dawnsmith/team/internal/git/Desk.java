package org.dawnsmith.team.internal.git;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.team.internal.resolve.Resolution;
import org.eclipse.core.runtime.IProgressMonitor;

/** One person's clone, whatever the settings of the person who runs the tests. */
record Desk(Path root, Path folder) {
  static final IProgressMonitor NONE = Progress.none();
  static final String SCRIPT = "scripts/quay.lua";
  static final String NOTES = "notes [1].txt";

  private static final ChosenGame GAME = ChosenGame.of(Harbor.game());
  private static final Tag PLACEMENTS = new Tag(0x810B8006);
  private static final Launcher DRIVER = new Launcher("false");

  /** The project lies below the root, and its first commit has a script and some notes. */
  static Desk create(Path root) {
    var desk = new Desk(root, root.resolve("my mod"));
    Project.create(desk.folder, "Team", null, GAME);
    desk.git("init", "--initial-branch=main");
    desk.configure();
    new GitSetup(desk.project()).run(DRIVER);
    desk.write(SCRIPT, "a\nb\nc\nd\ne\nf\ng\n");
    desk.write(NOTES, "notes");
    desk.editBytes(1);
    desk.commit();
    return desk;
  }

  static Desk cloneOf(Path remote, Path root) {
    var cloning = new Cloning(RemoteAddress.parse(remote.toString()), root);
    var desk = new Desk(root, cloning.run(DRIVER, NONE).getFirst());
    desk.configure();
    return desk;
  }

  /** An empty repository whose default branch is not the one that will be pushed. */
  Path addRemote(Path bare) {
    git("init", "--bare", "--initial-branch=master", bare.toString());
    remotes().setAddress(RemoteAddress.parse(bare.toString()));
    return bare;
  }

  GitProject project() {
    return GitProject.open(folder);
  }

  Remotes remotes() {
    return new Remotes(project());
  }

  /** Changes the manifest, and gives it another delta for its old one. */
  void editBytes(int value) {
    Project.open(folder, GAME)
        .perform(ByteEdits.patch(PLACEMENTS, Map.of(0x60, (byte) value)), NONE);
  }

  void write(String path, String text) {
    Folders.write(folder.resolve(path), text);
  }

  String text(String path) {
    return Folders.text(folder.resolve(path));
  }

  void commit(String... leftOut) {
    new Committer(project()).commit("Work", Set.of(leftOut), NONE);
  }

  Resolution merge(String branch) {
    return new Branches(project()).merge(branch, GAME, NONE);
  }

  /** Commits one side's work on the branch "theirs" and the other's on "main". */
  void diverge(Runnable ours, Runnable theirs) {
    git("switch", "--create=theirs");
    theirs.run();
    commit();
    git("switch", "main");
    ours.run();
    commit();
  }

  /** Of every file but for Git's and the user's own state. */
  Map<String, String> hashes() {
    var hashes = new TreeMap<>(Folders.hashes(folder));
    hashes.keySet().removeIf(path -> path.startsWith(".local"));
    return hashes;
  }

  String status() {
    return git("status", "--porcelain", "-z").replace("my mod/", "").replace('\0', ';');
  }

  String git(String... arguments) {
    return new GitRunner(root, NONE).run(arguments).text();
  }

  private void configure() {
    Path file = root.resolve(".git/config");
    Folders.write(
        file,
        Folders.text(file)
            + "[user]\nname = Ada\nemail = ada@example.invalid\n[commit]\ngpgsign = false\n"
            + "[credential]\nhelper =\n[http]\nproxy =\n[maintenance]\nauto = false\n");
  }
}
