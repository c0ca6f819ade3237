package org.dawnsmith.store.internal;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.store.internal.loose.TftFile;
import org.eclipse.jdt.annotation.Nullable;

/** A project's {@code .tft} files and {@code allocation.json} on disk. */
record LooseFolder(Path project, SafeFiles files) {
  /** The steps of a change, in their order. */
  private enum Turn {
    GIVE_NUMBERS,
    ADD,
    CHANGE,
    DELETE,
    DROP_NUMBERS
  }

  /**
   * What cannot be read is among the result as such, so that it stops builds and no open.
   *
   * @param known returned as it is if the files still hold the same
   */
  LooseFiles read(LooseFiles known) {
    var found = new TreeMap<String, LooseFile>();
    visit(project, (path, file) -> read(path, file).ifPresent(read -> found.put(path, read)));
    return found.equals(known.byPath()) ? known : numbered(found);
  }

  /** With what the allocation among them says. A damaged one numbers nothing. */
  static LooseFiles numbered(Map<String, LooseFile> byPath) {
    try {
      return new LooseFiles(
          byPath,
          byPath.get(LooseFiles.ALLOCATION) instanceof LooseFile file
              ? AllocationFile.read(Path.of(""), file).tags()
              : Map.of());
    } catch (Refusal reportedByChecks) {
      return new LooseFiles(byPath, Map.of());
    }
  }

  /** Changes when one of the files probably has. It reads none. */
  static int stamp(Path project) {
    var facts = new ArrayList<Object>();
    visit(
        project,
        (path, file) ->
            facts.add(List.of(path, file.toFile().lastModified(), file.toFile().length())));
    facts.add(UnfinishedSave.existsIn(project));
    return facts.hashCode();
  }

  /**
   * Replaces each file atomically. New files come before the changed ones, which may name them, and
   * none is deleted until all are written. A name is numbered before its file appears and after it
   * has gone. So a kill in between leaves at most a file or a number too many.
   *
   * @throws Refusal with the files as they were
   */
  void change(LooseFiles before, LooseFiles after) {
    var steps = new ArrayList<>(before.byPath().differencesTo(after.byPath()));
    steps.sort(Comparator.comparing(step -> turnOf(step, before)));
    var done = new ArrayList<Difference<String, LooseFile>>();
    try {
      for (Difference<String, LooseFile> step : steps) {
        replace(step.key(), step.before(), step.after());
        done.add(step);
      }
    } catch (Refusal e) {
      for (Difference<String, LooseFile> step : done.reversed()) {
        try {
          replace(step.key(), step.after(), step.before());
        } catch (Refusal stuck) {
          throw new Refusal(
              e.getMessage()
                  + ". Some files keep the change until the next save, since "
                  + stuck.getMessage());
        }
      }
      throw e;
    }
  }

  private static Turn turnOf(Difference<String, LooseFile> step, LooseFiles before) {
    LooseFile next = step.after();
    if (!step.key().equals(LooseFiles.ALLOCATION)) {
      return next == null ? Turn.DELETE : step.before() == null ? Turn.ADD : Turn.CHANGE;
    } else if (next == null) {
      return Turn.DROP_NUMBERS;
    }
    LooseFiles early = numbered(before.byPath().with(step.key(), next));
    return early.byTag().keySet().containsAll(before.byTag().keySet())
        ? Turn.GIVE_NUMBERS
        : Turn.DROP_NUMBERS;
  }

  private void replace(String path, @Nullable LooseFile old, @Nullable LooseFile next) {
    Path file = FileGuard.inside(project, path);
    Runnable requireCurrent =
        () -> {
          if (old == null
              ? Files.exists(file)
              : !SafeFiles.holds(file, out -> out.write(old.bytes()))) {
            throw Refusal.in(
                file,
                "another program changed it, or something else is in its place, so nothing was saved");
          }
        };
    if (next == null) {
      requireCurrent.run();
      files.delete(file);
    } else if (next.size() > TftFile.LARGEST) {
      throw Refusal.in(file, "this change would take it over its limit of 128 MiB");
    } else {
      files.replace(file, out -> out.write(next.bytes()), requireCurrent);
    }
  }

  private Optional<LooseFile> read(String path, Path file) {
    try {
      FileGuard.inside(project, path);
      if (Files.isDirectory(file) && !path.equals(LooseFiles.ALLOCATION)) {
        SafeFiles.list(file); // Says why it could not be entered.
        return Optional.empty();
      } else if (!Files.isRegularFile(file)) {
        throw Refusal.in(file, "it is a folder or a device, and a file is needed");
      }
      int limit = path.equals(LooseFiles.ALLOCATION) ? AllocationFile.LARGEST : TftFile.LARGEST;
      return Optional.of(LooseFile.of(path, SafeFiles.read(file, limit)));
    } catch (Refusal e) {
      // A file that is gone was deleted by a writer just now.
      return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
          ? Optional.of(LooseFile.unreadable(path, e.problem()))
          : Optional.empty();
    }
  }

  /** Also gives each folder that is a link or cannot be listed, since it may hide tags. */
  private static void visit(Path project, BiConsumer<String, Path> visitor) {
    visit(project.resolve(LooseFiles.FOLDER), LooseFiles.FOLDER, visitor);
    // Last, as a save numbers a tag before its file appears.
    if (Files.exists(project.resolve(LooseFiles.ALLOCATION), LinkOption.NOFOLLOW_LINKS)) {
      visitor.accept(LooseFiles.ALLOCATION, project.resolve(LooseFiles.ALLOCATION));
    }
  }

  private static void visit(Path file, String path, BiConsumer<String, Path> visitor) {
    boolean isFolder = Files.isDirectory(file);
    if (isFolder && !FileGuard.isLink(file)) {
      try {
        SafeFiles.list(file)
            .forEach(entry -> visit(entry, path + "/" + entry.getFileName(), visitor));
      } catch (Refusal unlisted) {
        visitor.accept(path, file);
      }
    } else if (isFolder || LooseFiles.isOfTag(path)) {
      visitor.accept(path, file);
    }
  }
}
