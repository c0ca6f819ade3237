package org.dawnsmith.core.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.Set;
import org.dawnsmith.core.Refusal;

/**
 * Decides which paths may be written and deleted: those that the user named, unless a project, a
 * game or Git lives on them, and our own, unless a link leads elsewhere. Projects and games are
 * known by their files, so the answer does not depend on which of them are open.
 */
public final class FileGuard {
  public static final String MANIFEST = "sunrise.project.json";

  /** What a project consists of, by the names in its folder. */
  private static final Set<String> PROJECT_PARTS =
      Set.of(
          "dawnsmith.json",
          "allocation.json",
          "deltas",
          "assets",
          "scripts",
          "sdk",
          "content",
          "modfiles",
          ".local");

  private FileGuard() {}

  /**
   * A file or folder that we keep below a project, a repository or a mod. It need not exist. A
   * clone can bring any link, so none is followed, for reading either.
   *
   * @throws Refusal if the path has a link on it, or leads outside the root or into Git's folder
   */
  public static Path inside(Path root, String relative) {
    Path base = root.toAbsolutePath().normalize();
    Path path = base.resolve(relative).normalize();
    if (!path.startsWith(base) || path.equals(base)) {
      throw Refusal.in(path, "it lies outside " + root);
    }
    Path step = base;
    for (Path name : base.relativize(path)) {
      step = step.resolve(name);
      // Windows also finds the folder under its short name, and with dots or spaces at the end.
      if (nameOf(step).matches("(\\.git|git~1)[. ]*")) {
        throw Refusal.in(path, "it is one of Git's own files");
      } else if (isLink(step)) {
        throw link(step);
      }
    }
    return root.resolve(base.relativize(path));
  }

  /** A file in a project's {@code .local}, which holds one user's state. */
  public static Path local(Path project, String relative) {
    return inside(inside(project, ".local"), relative);
  }

  /**
   * The real path of a file that the user named for an output, which may replace it.
   *
   * @throws Refusal if that place is a project's, a game's or Git's
   */
  public static Path output(Path file) {
    Path target = requireFree(file);
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw Refusal.in(file, "it is a folder or a device, and a file is needed");
    } else if (Files.exists(target)
        && SafeFiles.realPath(UserFolders.settings()).equals(target.getParent())) {
      throw taken(file, "this is one of Dawnsmith's settings");
    }
    return target;
  }

  /**
   * The real path of a folder that the user named for new files. The caller replaces nothing in it
   * that it cannot prove to be its own.
   *
   * @throws Refusal if that place is a project's, a game's or Git's
   */
  public static Path outputFolder(Path folder) {
    return requireFree(folder);
  }

  /**
   * A path that may or may not lie in a project.
   *
   * @throws Refusal if it has a link on it that does
   */
  public static Path withoutProjectLinks(Path path) {
    for (Path step = path.toAbsolutePath(); step.getParent() != null; step = step.getParent()) {
      if (isLink(step) && isInProject(SafeFiles.realPath(step.getParent()))) {
        throw link(step);
      }
    }
    return path;
  }

  /** Whether this is a symbolic link or a Windows junction. */
  public static boolean isLink(Path path) {
    try {
      var attributes =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      // A folder that OneDrive keeps looks like a junction, but leads nowhere else.
      return attributes.isSymbolicLink()
          || attributes.isDirectory() && attributes.isOther() && leadsElsewhere(path);
    } catch (IOException missing) {
      return false;
    }
  }

  private static boolean leadsElsewhere(Path folder) throws IOException {
    Path absolute = folder.toAbsolutePath();
    return absolute.getParent() instanceof Path parent
        && !absolute.toRealPath().equals(parent.toRealPath().resolve(absolute.getFileName()));
  }

  /** Both paths count: a game's packages may be a link to a folder that nothing marks as theirs. */
  private static Path requireFree(Path named) {
    Path absolute = withoutProjectLinks(named).toAbsolutePath();
    Path real = SafeFiles.realPath(absolute);
    requireFree(named, real);
    requireFree(named, absolute.normalize());
    return real;
  }

  private static void requireFree(Path named, Path path) {
    if (nameOf(path).equals(MANIFEST)) {
      throw taken(named, "this is one of a project's own files");
    } else if (nameOf(path).startsWith(".git")) {
      throw taken(named, "this is one of Git's own files");
    }
    boolean inProject = false;
    for (Path step = path; step.getParent() != null; step = step.getParent()) {
      Path folder = step.getParent();
      if (nameOf(folder).equals(".git") || nameOf(folder).equals(".github") || isGits(folder)) {
        throw taken(named, "this is one of Git's own files");
      } else if (isProject(folder)) {
        if (PROJECT_PARTS.contains(nameOf(step))) {
          throw taken(named, "this is one of a project's own files");
        }
        inProject = true;
      } else if (!inProject && isGame(folder)) {
        throw taken(
            named,
            nameOf(step).equals("packages")
                ? "the game's packages folder is never written"
                : "it is inside the game folder " + folder);
      }
    }
  }

  private static boolean isInProject(Path folder) {
    return isProject(folder) || folder.getParent() != null && isInProject(folder.getParent());
  }

  private static boolean isProject(Path folder) {
    return Files.exists(folder.resolve(MANIFEST), LinkOption.NOFOLLOW_LINKS);
  }

  private static boolean isGame(Path folder) {
    return Files.isDirectory(folder.resolve("bin/x64/Sunrise"))
        || Files.exists(folder.resolve("destiny2.exe"));
  }

  /** A bare repository, or a Git folder that is kept apart from its work tree. */
  private static boolean isGits(Path folder) {
    return Files.isRegularFile(folder.resolve("HEAD"))
        && Files.isDirectory(folder.resolve("objects"))
        && Files.isDirectory(folder.resolve("refs"));
  }

  /** In lower case, as Windows ignores case. */
  private static String nameOf(Path path) {
    return path.getFileName() instanceof Path name ? name.toString().toLowerCase(Locale.ROOT) : "";
  }

  private static Refusal link(Path step) {
    return Refusal.in(
        step,
        "it is a link, which may lead outside the project; delete it, or put what it points to in its place");
  }

  private static Refusal taken(Path named, String cause) {
    return Refusal.in(named, cause + "; choose another place");
  }
}
