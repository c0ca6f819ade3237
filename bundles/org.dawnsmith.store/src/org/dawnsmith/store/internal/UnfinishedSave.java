package org.dawnsmith.store.internal;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Makes a save of several loose files, or of some with the manifest, all or nothing. While it is
 * under way, a record in {@code .local} holds the files as they were. Readers see those until the
 * manifest is replaced or the record is gone, and after a kill the next save puts them back.
 */
record UnfinishedSave(Path project, SafeFiles files) {
  /** The size of a file that does not exist. */
  private static final int ABSENT = -1;

  /** Comes before the first file changes, and after the history has its folder. */
  void begin(LooseFiles before, LooseFiles after, byte[] manifest) {
    List<Difference<String, LooseFile>> steps = before.byPath().differencesTo(after.byPath());
    files.replace(
        file(),
        stream -> {
          var out = new DataOutputStream(stream);
          out.writeUTF(seal(manifest));
          out.writeInt(steps.size());
          for (Difference<String, LooseFile> step : steps) {
            out.writeUTF(step.key());
            out.writeUTF(digest(step.after()));
            if (step.before() instanceof LooseFile old) {
              out.writeInt(old.size());
              out.write(old.bytes());
            } else {
              out.writeInt(ABSENT);
            }
          }
          out.flush();
        });
  }

  static boolean existsIn(Path project) {
    return Files.exists(project.resolve(".local/history/unfinished"), LinkOption.NOFOLLOW_LINKS);
  }

  /** Commits a save that leaves the manifest as it is. */
  void end() {
    files.delete(file());
  }

  /** For a record that no longer counts, and so may stay. */
  void discard() {
    files.discard(file());
  }

  /** A record with nothing to undo would later undo the same change when it is made by hand. */
  void discardIfUndone(byte[] manifest) {
    LooseFiles onDisk = new LooseFolder(project, files).read(LooseFiles.NONE);
    if (undoneIn(onDisk, manifest).equals(onDisk)) {
      discard();
    }
  }

  /** Puts back the files that a killed save has changed, if there was one. */
  void takeBack(byte[] manifest) {
    if (existsIn(project)) {
      var loose = new LooseFolder(project, files);
      LooseFiles onDisk = loose.read(LooseFiles.NONE);
      loose.change(onDisk, undoneIn(onDisk, manifest));
      end();
    }
  }

  /**
   * The files without what an unfinished save has done to them. One that has been changed again
   * since is left as it is.
   */
  LooseFiles undoneIn(LooseFiles onDisk, byte[] manifest) {
    if (!existsIn(project)) {
      return onDisk;
    }
    try {
      byte[] record = SafeFiles.read(file(), ProjectFolder.LARGEST_PAYLOAD);
      var in = new DataInputStream(new ByteArrayInputStream(record));
      if (!in.readUTF().equals(seal(manifest))) {
        return onDisk;
      }
      var undone = new TreeMap<>(onDisk.byPath());
      for (int left = in.readInt(); left > 0; left--) {
        String path = in.readUTF();
        boolean isDone = in.readUTF().equals(digest(onDisk.byPath().get(path)));
        int size = in.readInt();
        byte[] old = in.readNBytes(Math.max(0, size));
        if (old.length < size) {
          return onDisk;
        } else if (isDone && size == ABSENT) {
          undone.remove(path);
        } else if (isDone) {
          undone.put(path, LooseFile.of(path, old));
        }
      }
      return LooseFolder.numbered(undone);
    } catch (IOException | Refusal goneOrDamaged) {
      return onDisk;
    }
  }

  /** A record that a clone brings is void, and so is one of an earlier manifest. */
  private String seal(byte[] manifest) throws IOException {
    return UndoFiles.seal(history()) + Sha256.of(manifest);
  }

  private Path file() {
    return history().resolve("unfinished");
  }

  private Path history() {
    return FileGuard.local(project, "history");
  }

  private static String digest(@Nullable LooseFile file) {
    return file == null ? "" : Sha256.of(file.bytes());
  }
}
