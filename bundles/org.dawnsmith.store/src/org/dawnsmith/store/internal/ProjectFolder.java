package org.dawnsmith.store.internal;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonText;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A project's files. Payload files never change; replacing the manifest is what commits a save. The
 * supplement gains its items before that and loses them after, so a kill between the two files
 * leaves at most an item too many, also for Git.
 */
public final class ProjectFolder {
  public static final String MANIFEST = FileGuard.MANIFEST;
  public static final String SUPPLEMENT = "dawnsmith.json";

  /** The most that one Java array holds. */
  public static final int LARGEST_PAYLOAD = Integer.MAX_VALUE - 8;

  public static final int LARGEST_MANIFEST = 128 << 20;

  /** How a refusal names {@link #LARGEST_MANIFEST}. */
  public static final String LIMIT = "limit of " + (LARGEST_MANIFEST >> 20) + " MiB";

  private static final String GITIGNORE = "/build/\n/exports/\n/.local/\n*.tmp\n*.pkg\n";

  private final Path root;
  private final SafeFiles files;
  private final RetiredPayloads retired;
  private final SaveLeftovers leftovers;
  private final MergeGuard guard;
  private final LooseFolder loose;
  private final UnfinishedSave unfinished;
  private volatile boolean hasSaved;

  public ProjectFolder(Path root, SafeFiles files) {
    this.root = SafeFiles.realPath(root);
    this.files = files;
    retired = new RetiredPayloads(this.root, files);
    leftovers = new SaveLeftovers(this.root, files);
    guard = new MergeGuard(this.root);
    loose = new LooseFolder(this.root, files);
    unfinished = new UnfinishedSave(this.root, files);
  }

  public static boolean isProject(Path folder) {
    return Files.exists(folder.resolve(MANIFEST));
  }

  /** Refuses a folder that has no manifest. */
  public static void require(Path folder) {
    if (!isProject(folder)) {
      throw Refusal.in(folder, "this is not a project: it has no " + MANIFEST);
    }
  }

  /** The folder, with links among its parents resolved. */
  public Path root() {
    return root;
  }

  public Path manifestFile() {
    return root.resolve(MANIFEST);
  }

  /** Text that changes when another program has probably changed the project. It reads no file. */
  public static String stamp(Path folder) {
    var stamp = new StringBuilder(UnmergedFiles.stamp(folder));
    for (String name : List.of(MANIFEST, SUPPLEMENT)) {
      File file = folder.resolve(name).toFile();
      stamp.append(' ').append(file.lastModified()).append(' ').append(file.length());
    }
    return stamp.append(' ').append(LooseFolder.stamp(folder)).toString();
  }

  /** Refuses unless the folder is missing, or empty apart from a Git repository. */
  public void requireRoom() {
    FileGuard.outputFolder(root);
    if (SafeFiles.list(root).stream().anyMatch(entry -> !entry.endsWith(".git"))) {
      throw Refusal.in(root, "a new project needs an empty or missing folder");
    }
  }

  /** Makes a project, if there is {@linkplain #requireRoom room} for one. */
  public void create(Manifest manifest) {
    requireRoom();
    refuse(Validators.firstError(manifest));
    byte[] bytes = encode(new ManifestText(manifest, new ManifestText(StudioJson.LF)));
    Path ignoreFile = root.resolve(".gitignore");
    files.replace(ignoreFile, GITIGNORE.getBytes(StandardCharsets.US_ASCII));
    try {
      if (!manifest.supplement().isEmpty()) {
        SavedSupplement.in(root).replacedBy(new SupplementFile(manifest.supplement(), ""), files);
      }
      files.replace(manifestFile(), bytes);
    } catch (Refusal e) {
      files.discard(root.resolve(SUPPLEMENT));
      files.discard(ignoreFile);
      throw e;
    }
  }

  /**
   * Reads and checks the manifest and its supplement. It takes no lock, so a read-only project
   * opens.
   *
   * @param known returned as it is, without parsing, if the files still hold the same
   */
  public SavedManifest read(@Nullable SavedManifest known) {
    SavedManifest saved = readManifest(known);
    LooseFiles earlier = known == null ? LooseFiles.NONE : known.manifest().looseFiles();
    LooseFiles found = unfinished.undoneIn(loose.read(earlier), saved.bytes());
    return withLooseFiles(saved, found.equals(earlier) ? earlier : found);
  }

  private static SavedManifest withLooseFiles(SavedManifest saved, LooseFiles files) {
    return files == saved.manifest().looseFiles()
        ? saved
        : new SavedManifest(
            saved.manifest().withLooseFiles(files),
            saved.bytes(),
            saved.text(),
            saved.supplement());
  }

  private SavedManifest readManifest(@Nullable SavedManifest known) {
    if (known != null && isCurrent(known)) {
      return known;
    }
    while (true) {
      SavedSupplement supplement = SavedSupplement.in(root);
      byte[] bytes = manifestBytes();
      if (!supplement.isCurrent()) {
        continue; // Another writer is between the two files.
      }
      JsonFile json = JsonFile.decode(manifestFile(), bytes);
      ManifestText text =
          known == null
              ? new ManifestText(json.lineEnd())
              : known.text().withLineEnd(json.lineEnd());
      Manifest manifest =
          ManifestReader.read(json).withSupplement(supplement.content().supplement());
      var saved = new SavedManifest(manifest, bytes, text, supplement);
      Optional<Path> missing = firstMissing(saved.manifest().payloadPaths());
      if (missing.isEmpty()) {
        return saved;
      } else if (Arrays.equals(bytes, manifestBytes())) {
        throw Refusal.in(
            missing.get(),
            "the project needs this file, and it is missing; \"dawnsmith resolve\" restores it from Git, and \"dawnsmith revert TAG\" drops what needs it");
      }
      // Another writer has replaced the manifest and its payloads since it was read.
    }
  }

  /**
   * As {@link #read}, but a manifest with conflicts gives our side of them. That result matches no
   * file, so the next read, and with it every save, is still refused.
   */
  public SavedManifest readForViewing() {
    try {
      return read(null);
    } catch (Refusal refusal) {
      JsonFile json = JsonFile.decode(manifestFile(), manifestBytes());
      ConflictMarkers markers = ConflictMarkers.in(json);
      SavedSupplement supplement = SavedSupplement.in(root);
      ConflictMarkers beside =
          supplement.text() instanceof JsonFile text ? ConflictMarkers.in(text) : null;
      if (markers == null ? beside == null : markers.areByLines()) {
        throw refusal;
      }
      SupplementFile ours =
          beside == null ? supplement.content() : SupplementFile.read(beside.ours());
      Manifest manifest = ManifestReader.read(markers == null ? json : markers.ours());
      return new SavedManifest(
          manifest.withSupplement(ours.supplement()).withLooseFiles(loose.read(LooseFiles.NONE)),
          new byte[0],
          new ManifestText(json.lineEnd()),
          supplement);
    }
  }

  /** Compares every byte: a file's time and size can stay the same through a change. */
  private boolean isCurrent(SavedManifest saved) {
    return hasManifestOf(saved) && saved.supplement().isCurrent();
  }

  private boolean hasManifestOf(SavedManifest saved) {
    return saved.bytes().length > 0 && holds(saved.bytes());
  }

  private boolean holds(byte[] manifest) {
    return SafeFiles.holds(manifestFile(), out -> out.write(manifest));
  }

  /** The loose tags as they are on disk, whatever state the manifest is in. */
  public LooseFiles looseFiles() {
    return loose.read(LooseFiles.NONE);
  }

  /** The bytes of a payload, also for a while after another writer has dropped it. */
  public byte[] payload(String storedPath) {
    Path file = resolve(storedPath);
    try {
      return SafeFiles.read(file, LARGEST_PAYLOAD);
    } catch (Refusal gone) {
      return SafeFiles.read(retired.find(storedPath).orElseThrow(() -> gone), LARGEST_PAYLOAD);
    }
  }

  /**
   * The file that a stored path means.
   *
   * @throws Refusal if there is a link on the way, or it leads out of the project
   */
  public Path resolve(String storedPath) {
    try {
      return FileGuard.inside(root, storedPath);
    } catch (InvalidPathException e) {
      throw Refusal.in(
          manifestFile(), "the path " + Texts.quote(storedPath) + " cannot exist on this system");
    }
  }

  UndoFiles undoFiles() {
    return new UndoFiles(root, files);
  }

  /** Waits for this writer's turn. */
  public ProjectLock lock(IProgressMonitor monitor) {
    return ProjectLock.acquire(FileGuard.local(root, "lock"), files, () -> hasSaved, monitor);
  }

  /**
   * Saves a manifest, payloads first; the caller holds the lock. If this throws, the folder is as
   * it was, unless the refusal says otherwise. Loose tags stay as they are.
   *
   * @param payloads the content of each file that {@code next} names and {@code old} does not
   */
  public SavedManifest commit(SavedManifest old, Manifest next, Map<String, byte[]> payloads) {
    return commit(old, next.withLooseFiles(old.manifest().looseFiles()), payloads, bytes -> {});
  }

  /**
   * @param ahead gets the next manifest's bytes before any file changes, and may refuse
   */
  SavedManifest commit(
      SavedManifest old, Manifest next, Map<String, byte[]> payloads, Consumer<byte[]> ahead) {
    LooseFiles before = old.manifest().looseFiles();
    LooseFiles after = next.looseFiles();
    unfinished.takeBack(old.bytes());
    if (after.equals(before)) {
      return commitManifest(old, next, payloads, ahead);
    }
    Manifest rest = next.withLooseFiles(before);
    boolean isOnlyLoose = rest.equals(old.manifest());
    if (isOnlyLoose && before.byPath().differencesTo(after.byPath()).size() == 1) {
      ahead.accept(old.bytes());
      loose.change(before, after);
      return withLooseFiles(old, after);
    }
    var awaited = new AtomicReference<Optional<byte[]>>(Optional.empty());
    Consumer<byte[]> first =
        ahead.andThen(
            bytes -> {
              unfinished.begin(before, after, old.bytes());
              loose.change(before, after);
              awaited.set(Optional.of(bytes));
            });
    try {
      SavedManifest saved = old;
      if (isOnlyLoose) {
        first.accept(old.bytes());
      } else {
        saved = commitManifest(old, rest, payloads, first);
      }
      if (Arrays.equals(saved.bytes(), old.bytes())) {
        unfinished.end();
      } else {
        unfinished.discard();
      }
      return withLooseFiles(saved, after);
    } catch (Refusal e) {
      if (awaited.get().filter(bytes -> isCurrent(old) || !holds(bytes)).isPresent()) {
        loose.change(after, before);
      }
      unfinished.discardIfUndone(old.bytes());
      throw e;
    }
  }

  private SavedManifest commitManifest(
      SavedManifest old, Manifest next, Map<String, byte[]> payloads, Consumer<byte[]> ahead) {
    refuse(Validators.firstError(old.manifest(), next));
    SupplementFile before = old.supplement().content();
    if (!next.supplement().equals(before.supplement())
        && next.withSupplement(before.supplement()).equals(old.manifest())) {
      ahead.accept(old.bytes());
      return commitSupplement(old, guard.nextAlone(next.supplement(), before, old.bytes()));
    }
    var text = new ManifestText(next, old.text());
    byte[] bytes = encode(text);
    SupplementFile after = guard.next(next.supplement(), before.guard(), bytes);
    SupplementFile between = after.keeping(before.supplement());
    SavedSupplement supplement = old.supplement();
    var dropped = new LinkedHashMap<String, Path>();
    onlyIn(old.manifest(), next).forEach(path -> dropped.put(path, resolve(path)));
    var created = new ArrayList<Path>();
    if (!hasSaved || !dropped.isEmpty()) {
      tidy(old);
    }
    ahead.accept(bytes);
    try {
      for (String path : onlyIn(next, old.manifest())) {
        writePayload(resolve(path), Objects.requireNonNull(payloads.get(path), path), created);
      }
      dropped.values().forEach(leftovers::mark);
      if (!between.equals(before)) {
        supplement = supplement.replacedBy(between, files);
      }
      files.replace(manifestFile(), out -> out.write(bytes), () -> requireCurrent(old));
      hasSaved = true;
    } catch (RuntimeException e) {
      supplement.restore(old.supplement(), files);
      created.reversed().stream().filter(files::discard).forEach(leftovers::unmark);
      dropped.values().forEach(leftovers::unmark);
      throw e;
    }
    created.forEach(leftovers::unmark);
    dropped.forEach(
        (path, file) -> {
          if (retired.retire(path, file)) {
            leftovers.unmark(file);
          }
        });
    try {
      if (!after.equals(between) || after.equals(SupplementFile.ABSENT) && supplement.exists()) {
        supplement = supplement.replacedBy(after, files);
      }
      track(old.supplement(), supplement);
      return new SavedManifest(next.withSupplement(after.supplement()), bytes, text, supplement);
    } catch (Refusal e) {
      throw new Refusal(
          "The change is saved, but "
              + SUPPLEMENT
              + " still has items that are no longer needed: "
              + e.getMessage());
    }
  }

  /** Leaves the manifest's file as it is, however it is spelled. */
  private SavedManifest commitSupplement(SavedManifest old, SupplementFile next) {
    requireCurrent(old);
    SavedSupplement written = old.supplement().replacedBy(next, files);
    track(old.supplement(), written);
    return new SavedManifest(
        old.manifest().withSupplement(next.supplement()), old.bytes(), old.text(), written);
  }

  private void track(SavedSupplement before, SavedSupplement after) {
    if (before.exists() != after.exists()) {
      guard.track(after.exists());
    }
    if (after.exists()) {
      guard.includeInDriver();
    }
  }

  /** Clears away what earlier saves left. */
  private void tidy(SavedManifest saved) {
    try {
      retired.prune();
      if (!hasSaved && isCurrent(saved)) {
        leftovers.clear(saved.manifest());
      }
    } catch (Refusal e) {
      // It only takes up room.
    }
  }

  /** The payloads of one manifest that another lacks. Case is ignored, as Windows ignores it. */
  public static List<String> onlyIn(Manifest manifest, Manifest other) {
    if (manifest.assets() == other.assets() && manifest.changes() == other.changes()) {
      return List.of();
    }
    var others = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    others.addAll(other.payloadPaths());
    return manifest.payloadPaths().stream()
        .filter(path -> !others.contains(path))
        .distinct()
        .toList();
  }

  /** Following links is slow, so it is done once for all the plain files of a folder. */
  private Optional<Path> firstMissing(List<String> storedPaths) {
    var inside = new HashSet<String>();
    for (String path : storedPaths) {
      String parent = path.substring(0, path.lastIndexOf('/') + 1);
      if (inside.contains(parent) && isPlainFile(path)) {
        continue;
      }
      Path file = resolve(path);
      if (!Files.isRegularFile(file)) {
        return Optional.of(file);
      }
      if (isPlainFile(path)) {
        inside.add(parent);
      }
    }
    return Optional.empty();
  }

  private boolean isPlainFile(String storedPath) {
    try {
      return Files.isRegularFile(root.resolve(storedPath), LinkOption.NOFOLLOW_LINKS);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** Git and Studio know nothing of the lock. */
  private void requireCurrent(SavedManifest saved) {
    if (!hasManifestOf(saved)) {
      throw Refusal.in(
          manifestFile(),
          "another program changed it during the save, so nothing was saved; try again");
    }
  }

  private void writePayload(Path file, byte[] bytes, List<Path> created) {
    if (!Files.exists(file)) {
      created.add(file);
      leftovers.mark(file);
      files.replace(file, bytes);
    } else if (!Arrays.equals(SafeFiles.read(file, LARGEST_PAYLOAD), bytes)) {
      throw Refusal.in(
          file,
          "this file is in the way: it does not hold the bytes that its name stands for. Move or delete it");
    }
  }

  private static void refuse(Optional<Problem> error) {
    if (error.isPresent()) {
      throw new Refusal(error.get());
    }
  }

  private byte[] encode(ManifestText text) {
    JsonText whole = text.whole();
    if (whole.length() > LARGEST_MANIFEST) {
      throw Refusal.in(manifestFile(), "this change would take it over its " + LIMIT);
    }
    ByteBuffer bytes = ByteBuffer.allocate((int) whole.length());
    whole.putInto(bytes);
    return bytes.array();
  }

  private byte[] manifestBytes() {
    require(root);
    if (Files.isSymbolicLink(manifestFile())) {
      throw Refusal.in(
          manifestFile(),
          "it is a link, which a save would replace with a plain file; put the file itself here");
    }
    return SafeFiles.read(manifestFile(), LARGEST_MANIFEST);
  }
}
