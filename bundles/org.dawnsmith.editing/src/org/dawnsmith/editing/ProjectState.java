package org.dawnsmith.editing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.dawnsmith.compiler.AddedAndRemoved;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.compiler.internal.Compiler;
import org.dawnsmith.compiler.internal.numbering.Allocation;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.internal.loose.LooseBuild;
import org.dawnsmith.editing.internal.loose.LooseNumbers;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.store.internal.AllocationFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A project at one moment, safe to hand to any thread. Its results are computed when first asked
 * for, from what the state before it had already computed, and then kept.
 */
public final class ProjectState {
  private final Manifest manifest;
  private final ChosenGame game;
  private final Registry registry;
  private final Object editorLock = new Object();
  private final Object buildLock = new Object();
  private volatile Payloads payloads;

  /** Each is this state's own once its flag is set, and until then an earlier state's, to reuse. */
  private volatile @Nullable LoadedBaseline baseline;

  private volatile @Nullable CompileResult editor;
  private volatile @Nullable CompileResult build;
  private volatile boolean hasBaseline;
  private volatile boolean hasEditor;

  /** Null while {@link #build} is an earlier state's. */
  private volatile @Nullable CompilePurpose builtFor;

  ProjectState(Manifest manifest, ChosenGame game, Registry registry, Payloads payloads) {
    this.manifest = LooseNumbers.given(manifest, payloads.folder().root(), game);
    this.game = game;
    this.registry = registry;
    this.payloads = payloads;
  }

  /** The folder that holds the project. */
  public Path folder() {
    return payloads.folder().root();
  }

  /** The file of the manifest, to say where a problem is. */
  public Path manifestFile() {
    return payloads.folder().manifestFile();
  }

  /** What the project stores. */
  public Manifest manifest() {
    return manifest;
  }

  /** What people call its objects and entries. A label that it lacks is read from the game. */
  public ObjectTitles titles() {
    return ObjectTitles.of(manifest).asking(game, registry);
  }

  /** The layouts, edit kinds and rules that it is compiled with. */
  public Registry registry() {
    return registry;
  }

  /** Where the game is, without opening it. */
  public Optional<GameFiles> gameFiles() {
    return game.files();
  }

  /** The choice of game, which may be none. */
  public ChosenGame chosenGame() {
    return game;
  }

  /** Whether a game is chosen; it may still fail to open. */
  public boolean hasGame() {
    return game.files().isPresent();
  }

  /**
   * The game as installed.
   *
   * @throws Refusal if no game is chosen, or it does not open
   */
  public Installation game() {
    return game.installation();
  }

  /**
   * The first package id that the project's assets may take and the caller has not ruled out.
   *
   * @throws Refusal if the project's file of package ids is damaged
   */
  public int freePackageId(Set<Integer> taken) {
    return PackageIds.ofAssets(manifest, allocation(), taken).free(0);
  }

  private Allocation allocation() {
    AllocationFile file = AllocationFile.of(folder(), manifest.looseFiles());
    return new Allocation(Set.copyOf(file.packages()), !file.keepsOldSeed());
  }

  /** The game with the byte deltas, assets and loose tags. */
  public Baseline baseline() {
    synchronized (editorLock) {
      if (!hasBaseline) {
        baseline = LoadedBaseline.load(manifest, game(), payloads, baseline);
        hasBaseline = true;
      }
      return Objects.requireNonNull(baseline).baseline();
    }
  }

  /** What the editor shows: everything but the build-only rules and the config bindings. */
  public CompileResult editorResult(IProgressMonitor monitor) {
    synchronized (editorLock) {
      if (!hasEditor) {
        editor = Compiler.compile(registry, baseline(), manifest, editorPurpose(), editor, monitor);
        hasEditor = true;
      }
      return Objects.requireNonNull(editor);
    }
  }

  /** What a mod ships. */
  public CompileResult buildResult(Set<String> skippedRules, IProgressMonitor monitor) {
    synchronized (buildLock) {
      CompileResult earlier = build != null ? build : editor;

      var purpose = new CompilePurpose(true, skippedRules, allocation());
      if (!skippedRules.isEmpty()) {
        return Compiler.compile(registry, baseline(), manifest, purpose, earlier, monitor);
      } else if (!Objects.equals(purpose, builtFor)) {
        build = Compiler.compile(registry, baseline(), manifest, purpose, earlier, monitor);
        builtFor = purpose;
      }
      return Objects.requireNonNull(build);
    }
  }

  /**
   * The objects of a layout in the whole game as the project leaves it: with its new objects, and
   * without those that it removes. {@link #object} gives their values and world poses.
   *
   * @throws Refusal if no such layout is installed
   */
  public List<RowKey> objects(String layoutId, IProgressMonitor monitor) {
    InstalledLayout layout =
        registry
            .find(layoutId)
            .orElseThrow(() -> new Refusal("No installed plugin provides the layout " + layoutId));
    AddedAndRemoved changes = editorResult(monitor).addedAndRemoved();
    Installation installed = game();
    var objects = new TreeSet<RowKey>();
    for (int packageId : installed.packageIds()) {
      for (Entry entry : installed.entries(packageId)) {
        if (layout.canBeIn(entry)) {
          layout.rows(installed, entry.tag()).forEach(row -> objects.add(layout.key(row)));
        }
      }
    }
    changes.removals().forEach(removal -> objects.remove(removal.object()));
    for (ObjectEdit addition : changes.additions()) {
      if (addition.target().layout().equals(layoutId)) {
        objects.add(addition.object());
      }
    }
    return List.copyOf(objects);
  }

  /**
   * One object with its values.
   *
   * @throws Refusal naming the KEY, if there is no such object
   */
  public ObjectInfo object(RowKey key) {
    return ObjectInfo.of(this, key);
  }

  /**
   * Runs an operation and checks its result as a save would, but saves nothing.
   *
   * @return the project as the operation would leave it
   * @throws Refusal if a save would be refused
   */
  public ProjectState tryOut(Operation operation, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, operation.label(), 2);
    var draft = new Draft(this, progress.split(1));
    operation.work().accept(draft);
    SaveCheck.run(this, draft.state(), progress.split(1));
    return draft.state();
  }

  /** The bytes of any asset; a source asset needs no game. */
  public byte[] bytesOf(Asset asset) {
    return asset.base() instanceof Asset.Base base
        ? payloads.applied(asset.path(), base.original(), asset.content(), base.tag(), game())
        : payloads.readVerified(asset.path(), asset.content());
  }

  /** What shows without the game: damaged payload files, and edits that nothing can compile. */
  public List<Problem> problemsWithoutGame() {
    var problems = new ArrayList<Problem>();
    problemOf(this::allocation).ifPresent(problems::add);
    LooseBuild.of(manifest, folder(), Optional.empty()).problems().stream()
        .filter(Predicate.not(problems::contains))
        .forEach(problems::add);
    for (Change change : manifest.changes().values()) {
      problemOf(() -> payloads.delta(change.deltaPath(), change.original(), change.result()))
          .ifPresent(problem -> problems.add(problem.about(change.tag().toString())));
    }
    for (Asset asset : manifest.assets()) {
      problemOf(
              () -> {
                if (asset.base() instanceof Asset.Base base) {
                  payloads.delta(asset.path(), base.original(), asset.content());
                } else {
                  payloads.readVerified(asset.path(), asset.content());
                }
              })
          .ifPresent(
              problem ->
                  problems.add(
                      asset.tag().map(tag -> problem.about(tag.toString())).orElse(problem)));
    }
    manifest.edits().values().forEach(edit -> registry.unsupported(edit).ifPresent(problems::add));
    return problems;
  }

  /** The state of another manifest, which reuses whatever of this one's results still holds. */
  ProjectState next(Manifest newManifest, Map<String, byte[]> unsavedPayloads) {
    var next =
        new ProjectState(
            newManifest, game, registry, new Payloads(payloads.folder(), unsavedPayloads));
    next.baseline = baseline;
    next.editor = editor;
    next.build = build;
    return next;
  }

  /** Sets which payloads are read from memory, as a save writes some files and deletes others. */
  void keep(Map<String, byte[]> inMemory) {
    payloads = new Payloads(payloads.folder(), inMemory);
  }

  /** A damaged allocation stops every build, but the project can still be shown and edited. */
  private CompilePurpose editorPurpose() {
    try {
      return CompilePurpose.EDITOR.with(allocation());
    } catch (Refusal reportedByChecks) {
      return CompilePurpose.EDITOR;
    }
  }

  private static Optional<Problem> problemOf(Runnable check) {
    try {
      check.run();
      return Optional.empty();
    } catch (Refusal e) {
      return Optional.of(e.problem());
    }
  }
}
