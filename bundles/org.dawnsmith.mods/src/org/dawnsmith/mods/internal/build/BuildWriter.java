package org.dawnsmith.mods.internal.build;

import java.io.BufferedOutputStream;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.FileBatch;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.install.ModFile;
import org.dawnsmith.mods.internal.loader.PackageChecks;
import org.dawnsmith.mods.internal.merge.MergeData;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Writes a planned build into a folder, reads it back, and writes the receipt last. */
public final class BuildWriter {
  private static final String PACKAGES = "packages";
  private static final String SIDECAR_DUMP = "merge-sidecars.json";

  private final BuildPlan plan;
  private final Path folder;
  private final SafeFiles files;
  private final FileBatch batch;

  private final Map<Path, String> hashes = new ConcurrentHashMap<>();

  private BuildWriter(BuildPlan plan, Path folder, SafeFiles files, FileBatch batch) {
    this.plan = plan;
    this.folder = folder;
    this.files = files;
    this.batch = batch;
  }

  /** The caller clears the folder if this throws. */
  public static Receipt write(
      BuildPlan plan, Path folder, SafeFiles files, IProgressMonitor monitor) {
    try (var batch = new FileBatch(files)) {
      return new BuildWriter(plan, folder, files, batch).run(monitor);
    }
  }

  private Receipt run(IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Writing packages", 3);
    var jobs = new ArrayList<Runnable>();
    for (PlannedPackage planned : plan.packages()) {
      jobs.add(() -> write(pathOf(planned), planned.image()::writeTo));
      plan.mergeData(planned).ifPresent(data -> jobs.add(() -> write(sidecarOf(planned), data)));
    }
    jobs.add(this::writeSidecarDump);
    // Hashing comes last, to fill the time that the disk takes.
    for (PlannedPackage planned : plan.packages()) {
      jobs.add(() -> hashes.put(pathOf(planned), ModFile.hashOf(planned.image()::writeTo)));
    }
    files.createFolder(folder.resolve(PACKAGES));
    runAll(jobs, progress.newChild(2));
    verify(progress.newChild(1));
    Progress.checkCanceled(progress);
    plan.refMap(plan.packages().stream().map(this::pathOf).map(PackageFile::open).toList())
        .ifPresent(
            map -> batch.add(folder.resolve(RefMap.FILE_NAME), out -> out.write(map.toBytes())));
    return writeReceipt();
  }

  private static void runAll(List<Runnable> jobs, SubMonitor progress) {
    progress.setWorkRemaining(jobs.size());
    Parallel.map(
        jobs,
        job -> {
          synchronized (progress) {
            Progress.checkCanceled(progress);
            progress.worked(1);
          }
          job.run();
          return job;
        });
  }

  private void write(Path file, Disk.Content content) {
    batch.add(file, content);
    if (!SafeFiles.holds(file, content)) {
      throw ModFile.misread(file);
    }
  }

  /** Merge data can be costly to make, so it is made once and hashed on its way. */
  private void write(Path file, MergeData data) {
    MessageDigest digest = Sha256.newDigest();
    batch.add(
        file,
        out -> {
          var buffered = new BufferedOutputStream(new DigestOutputStream(out, digest));
          data.writeTo(buffered);
          buffered.flush();
        });
    hashes.put(file, Sha256.finish(digest));
    ModFile.verify(file, hashes.get(file));
  }

  private void writeSidecarDump() {
    var mergeData = new LinkedHashMap<String, MergeData>();
    for (PlannedPackage planned : plan.packages()) {
      plan.mergeData(planned).ifPresent(data -> mergeData.put(planned.image().fileName(), data));
    }
    batch.add(folder.resolve(SIDECAR_DUMP), out -> out.write(BuildJson.sidecars(mergeData)));
  }

  /** Holds the files to the loader's checks, and reads every entry from them as the game would. */
  private void verify(SubMonitor progress) {
    Installation game = plan.changes().game();
    PackageChecks.require(
        game.packages(), pathsOf(PlannedPackage.Kind.NEW), pathsOf(PlannedPackage.Kind.PATCH));
    Installation modded = game.withPackages(plan.packages().stream().map(this::pathOf).toList());
    var jobs = new ArrayList<Runnable>();
    for (PlannedPackage planned : plan.packages()) {
      planned.entries().forEach(data -> jobs.add(() -> verify(data, modded, pathOf(planned))));
    }
    runAll(jobs, progress);
  }

  private static void verify(TagData data, Installation modded, Path file) {
    if (!modded.holds(data)) {
      throw Refusal.in(file, "tag " + data.tag() + " does not read back as it was built");
    }
  }

  private Receipt writeReceipt() {
    var packages = new ArrayList<Receipt.PackageInfo>();
    var sidecars = new ArrayList<Receipt.Sidecar>();
    for (PlannedPackage planned : plan.packages()) {
      Path file = pathOf(planned);
      PackageHeader header = planned.image().header();
      packages.add(
          new Receipt.PackageInfo(
              file,
              header.packageId(),
              header.patch(),
              (int) header.u32(PackageHeader.ENTRY_COUNT),
              (int) header.u32(PackageHeader.BLOCK_COUNT),
              hashes.get(file)));
      if (plan.mergeData(planned).isPresent()) {
        sidecars.add(new Receipt.Sidecar(sidecarOf(planned), file, hashes.get(sidecarOf(planned))));
      }
    }
    batch.finish();
    Receipt receipt = plan.receipt(folder, List.copyOf(packages), List.copyOf(sidecars));
    files.replace(receipt.file(), BuildJson.receipt(receipt));
    return receipt;
  }

  private List<Path> pathsOf(PlannedPackage.Kind kind) {
    return plan.packages().stream()
        .filter(planned -> planned.kind() == kind)
        .map(this::pathOf)
        .toList();
  }

  private Path pathOf(PlannedPackage planned) {
    return folder.resolve(PACKAGES).resolve(planned.image().fileName());
  }

  private Path sidecarOf(PlannedPackage planned) {
    String name = planned.image().fileName();
    return pathOf(planned)
        .resolveSibling(name.substring(0, name.lastIndexOf('.')) + MergeData.EXTENSION);
  }
}
