package org.dawnsmith.team.internal.resolve;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.AssetFile;
import org.dawnsmith.store.internal.DeltaJson;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.delta.Delta;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.IncomingWork;
import org.dawnsmith.team.internal.git.PastMerges;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.Salvage;

/** A project folder in the middle of a merge, with the repository that can fill its gaps. */
final class Workspace {
  private static final Pattern HASH_IN_NAME = Pattern.compile(".*-(\\p{XDigit}{64})\\.\\w+");

  final ProjectFolder folder;
  final Optional<UnfinishedMerge> git;

  private final Optional<GitProject> repository;
  final ChosenGame game;
  private final Map<String, byte[]> made = new HashMap<>();
  private final Map<JsonFile, Optional<Inputs>> guarded = new HashMap<>();

  Workspace(ProjectFolder folder, Optional<GitProject> repository, ChosenGame game) {
    this.folder = folder;
    this.repository = repository;
    git = repository.map(UnfinishedMerge::new);
    this.game = game;
  }

  /** The merge as Git has it now, after files have been staged. */
  Optional<UnfinishedMerge> askAgain() {
    return repository.map(UnfinishedMerge::new);
  }

  /** The manifest that both sides started from, if Git knows it. */
  Optional<Manifest> ancestor() {
    return git.flatMap(UnfinishedMerge::inputs)
        .map(Inputs::base)
        .filter(base -> !base.text().isBlank())
        .map(base -> Salvage.asAncestor(base).ours());
  }

  /** As {@link GuardedMerge#inputs}, which may search the history. */
  Optional<Inputs> guardedInputs(JsonFile manifest) {
    return guarded.computeIfAbsent(manifest, file -> GuardedMerge.inputs(this, file));
  }

  Optional<Inputs> latestMerge() {
    return repository
        .map(PastMerges::new)
        .flatMap(
            history ->
                history.latest((inputs, result) -> LineMerges.explains(List.of(inputs), result)));
  }

  LineMerges lineMerges() {
    return repository
        .map(PastMerges::new)
        .map(history -> LineMerges.in(history, history.recent(LineMerges::isWrong).commits()))
        .orElseGet(LineMerges::none);
  }

  /** Also with a merge that is waiting for its commit. */
  LineMerges allLineMerges() {
    if (!(repository.map(PastMerges::new).orElse(null) instanceof PastMerges history)) {
      return LineMerges.none();
    }
    PastMerges.Recent recent = history.recent(LineMerges::isWrong);
    LineMerges committed = LineMerges.in(history, recent.commits());
    List<Inputs> waiting = git.orElseThrow().uncommitted();
    if (waiting.isEmpty()) {
      return recent
          .unrecorded()
          .map(
              merge ->
                  committed
                      .followedBy(history.inputs(merge), MergeDriver.read(folder.manifestFile()))
                      .blaming(merge))
          .orElse(committed);
    }
    return git.flatMap(UnfinishedMerge::staged)
        // A stash leaves its result out of the index.
        .map(
            staged ->
                staged.text().equals(waiting.getFirst().ours().text())
                    ? MergeDriver.read(folder.manifestFile())
                    : staged)
        .map(result -> committed.followedBy(waiting, result))
        .orElse(committed);
  }

  Optional<IncomingWork> incoming() {
    return repository.map(IncomingWork::new);
  }

  Installation game() {
    return game.installation();
  }

  byte[] installed(Tag tag) {
    return game.installation().read(tag).toArray();
  }

  byte[] bytesOf(Change change) {
    return applied(change.deltaPath(), change.tag());
  }

  byte[] bytesOf(Asset asset) {
    return asset.base() instanceof Asset.Base base
        ? applied(asset.path(), base.tag())
        : payload(asset.path());
  }

  /** A change with other bytes, whose payload is written if the result names it. */
  Change withBytes(Change change, byte[] bytes) {
    byte[] file = DeltaJson.write(Delta.between(installed(change.tag()), bytes));
    String path = DeltaJson.path(change.tag().toString(), file);
    made.put(path, file);
    return new Change(
        change.tag(),
        change.packageName(),
        change.original(),
        new Fingerprint(Sha256.of(bytes), bytes.length),
        path);
  }

  /** An asset with other bytes, whose payload is written if the result names it. */
  Asset withBytes(Asset asset, byte[] bytes) {
    AssetFile file =
        AssetFile.of(
            asset.id(),
            asset.name(),
            bytes,
            asset.entry(),
            asset.base() instanceof Asset.Base base ? game.installation().read(base.tag()) : null);
    made.put(file.asset().path(), file.content());
    return file.asset();
  }

  boolean canHoldTags(Change change) {
    return AssetLinks.canHoldTags(game.installation().entry(change.tag()).typeInfo());
  }

  /**
   * What must be written for these payloads to be whole: Git deletes one that either side dropped,
   * and without our attributes it merges two by lines.
   *
   * @throws Refusal if one is nowhere to be found
   */
  Map<String, byte[]> lacking(Collection<String> paths) {
    var lacking = new TreeMap<String, byte[]>();
    for (String path : paths) {
      byte[] bytes = payload(path);
      if (!Files.exists(folder.resolve(path)) || !Arrays.equals(bytes, folder.payload(path))) {
        lacking.put(path, bytes);
      }
    }
    return lacking;
  }

  private byte[] applied(String path, Tag tag) {
    byte[] installed = installed(tag);
    Delta delta = DeltaJson.read(folder.resolve(path), payload(path));
    try {
      return delta.apply(installed);
    } catch (Refusal e) {
      throw Refusal.in(folder.resolve(path), e.getMessage());
    }
  }

  private byte[] payload(String path) {
    if (made.get(path) instanceof byte[] bytes) {
      return bytes;
    }
    Optional<byte[]> onDisk =
        Files.exists(folder.resolve(path)) ? Optional.of(folder.payload(path)) : Optional.empty();
    Supplier<Stream<byte[]>> committed =
        () -> git.map(merge -> merge.versionsOf(path)).orElseGet(Stream::empty);
    return onDisk
        .filter(bytes -> fitsName(path, bytes))
        .or(() -> committed.get().filter(bytes -> fitsName(path, bytes)).findFirst())
        .or(() -> onDisk)
        .or(() -> committed.get().findFirst())
        .orElseThrow(
            () ->
                Refusal.in(
                    folder.resolve(path),
                    "the project needs this file, and it is neither here nor in the commits being merged; restore it, or drop what needs it with \"dawnsmith revert TAG\", or in a merge by taking the other side"));
  }

  private static boolean fitsName(String path, byte[] bytes) {
    Matcher name = HASH_IN_NAME.matcher(path);
    return !name.matches() || name.group(1).equalsIgnoreCase(Sha256.of(bytes));
  }
}
