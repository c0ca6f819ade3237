package org.dawnsmith.model;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A project's loose tags: its {@code .tft} files, and the {@code allocation.json} that numbers
 * them. It is immutable and part of a {@link Manifest}, so it is saved and undone with it.
 */
public final class LooseFiles {
  /** The folder of the tags' files. */
  public static final String FOLDER = "content";

  /** How the name of a tag's file ends, in any case. */
  public static final String EXTENSION = ".tft";

  /** The file that gives each name its number. */
  public static final String ALLOCATION = "allocation.json";

  /** Of a project that has none of these files. */
  public static final LooseFiles NONE = new LooseFiles(PersistentMap.empty(), Map.of());

  private final PersistentMap<String, LooseFile> byPath;
  private final Map<String, Tag> numbers;
  private final SortedMap<String, LooseFile> byName = new TreeMap<>();
  private final SortedMap<Tag, LooseFile> byTag = new TreeMap<>();

  /**
   * @param byPath the tags' files and the allocation
   * @param numbers by name, what that allocation says
   */
  public LooseFiles(Map<String, LooseFile> byPath, Map<String, Tag> numbers) {
    this.byPath = PersistentMap.copyOf(byPath);
    this.numbers = Map.copyOf(numbers);
    tagFiles().forEach(file -> byName.putIfAbsent(file.name(), file));
    byName.forEach((name, file) -> tagOf(name).ifPresent(tag -> byTag.put(tag, file)));
  }

  /** Whether a file at that path in a project is a loose tag. */
  public static boolean isOfTag(String path) {
    return path.startsWith(FOLDER + "/") && path.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  /** Every file, the allocation included. */
  public PersistentMap<String, LooseFile> byPath() {
    return byPath;
  }

  /** The tags' files, by path. */
  public List<LooseFile> tagFiles() {
    return byPath.values().stream().filter(file -> !file.path().equals(ALLOCATION)).toList();
  }

  /** The file of the numbers, if the project has it. */
  public Optional<LooseFile> allocation() {
    return Optional.ofNullable(byPath.get(ALLOCATION));
  }

  /** The tags' files by name. Of two paths that differ only in case, it has the first. */
  public SortedMap<String, LooseFile> byName() {
    return Collections.unmodifiableSortedMap(byName);
  }

  /** The files that have a number. */
  public SortedMap<Tag, LooseFile> byTag() {
    return Collections.unmodifiableSortedMap(byTag);
  }

  /** The file that is built as a tag. */
  public Optional<LooseFile> at(Tag tag) {
    return Optional.ofNullable(byTag.get(tag));
  }

  /** The tag that a name is built as, if it has a file and a number. */
  public Optional<Tag> tagOf(String name) {
    return byName.containsKey(name) ? Optional.ofNullable(numbers.get(name)) : Optional.empty();
  }

  /** The file that a user means by its tag, its name or its path in the project. */
  public Optional<LooseFile> find(String text) {
    return Optional.ofNullable(byPath.get(text))
        .filter(file -> !text.equals(ALLOCATION))
        .or(() -> Optional.ofNullable(byName.get(text.toLowerCase(Locale.ROOT))))
        .or(() -> Tag.parse(text).flatMap(this::at));
  }

  /** With a tag's file, in place of an earlier one at its path. */
  public LooseFiles with(LooseFile file) {
    return new LooseFiles(byPath.with(file.path(), file), numbers);
  }

  /** Without a tag's file. Its name keeps its number. */
  public LooseFiles without(LooseFile file) {
    return new LooseFiles(byPath.without(file.path()), numbers);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LooseFiles that && byPath.equals(that.byPath);
  }

  /** The same in every process, and 0 if there are no files. */
  @Override
  public int hashCode() {
    return byPath.values().stream().mapToInt(LooseFile::hashCode).reduce(0, (a, b) -> a * 31 + b);
  }

  @Override
  public String toString() {
    return byPath.values().toString();
  }
}
