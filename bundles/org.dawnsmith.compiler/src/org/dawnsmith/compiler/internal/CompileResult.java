package org.dawnsmith.compiler.internal;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.EditedCatalog;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;

/** A project laid over its game: the one result that viewport, build and commands all read. */
public final class CompileResult {
  private final Baseline baseline;
  private final OverlayCatalog catalog;
  private final EditedCatalog edited;
  private final Steps steps;
  private final List<GeneratedEntry> generated;
  private final Map<String, SortedSet<Tag>> tagsByEdit;
  private final List<String> notes;
  private final List<BoundSite> boundSites;
  private final List<Problem> problems;

  CompileResult(
      Working working,
      List<ObjectEdit> compiled,
      Steps steps,
      Map<String, SortedSet<Tag>> tagsByEdit,
      List<String> notes,
      List<BoundSite> boundSites,
      List<Problem> problems) {
    baseline = working.baseline;
    catalog = new OverlayCatalog(baseline.catalog(), working.written.values());
    edited = EditedCatalog.of(catalog, compiled);
    generated =
        working.generated.values().stream()
            .sorted(Comparator.comparing(GeneratedEntry::tag))
            .toList();
    this.steps = steps;
    this.tagsByEdit = tagsByEdit;
    this.notes = List.copyOf(notes);
    this.boundSites = List.copyOf(boundSites);
    this.problems = List.copyOf(problems);
  }

  public Baseline baseline() {
    return baseline;
  }

  /** Every tag's final bytes, with the project's assets and the generated entries. */
  public Catalog catalog() {
    return edited;
  }

  /** The tags whose bytes differ from the baseline, generated entries aside. */
  public SortedSet<Tag> written() {
    return differing(catalog.overlaid().stream(), baseline.catalog());
  }

  /** The installed tags whose final bytes differ from the game's: what a build patches. */
  public SortedSet<Tag> changed() {
    return differing(overlaid(), baseline.installed());
  }

  /** The tags that differ from another result over the same game, or that only one of them has. */
  public SortedSet<Tag> changedSince(CompileResult other) {
    return Stream.concat(overlaid(), other.overlaid())
        .filter(
            tag ->
                !catalog.find(tag).equals(other.catalog.find(tag))
                    || !catalog.read(tag).equals(other.catalog.read(tag)))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** By tag. */
  public List<GeneratedEntry> generated() {
    return generated;
  }

  /** The tags that an edit wrote or generated, directly or through a rule. */
  public SortedSet<Tag> tagsOf(ObjectEdit edit) {
    var tags = new TreeSet<>(tagsByEdit.getOrDefault(edit.key(), Collections.emptySortedSet()));
    RowStep rows = steps.rows().get(edit.target().source());
    if (rows != null && rows.writers().contains(edit.key())) {
      tags.add(edit.target().source());
    }
    return tags;
  }

  /** What rules left undone. */
  public List<String> notes() {
    return notes;
  }

  /** By tag, then in site order; only in a build. */
  public List<BoundSite> boundSites() {
    return boundSites;
  }

  /**
   * The deltas, assets, edits and bindings that do not compile. Each names its subject as its key.
   */
  public List<Problem> problems() {
    return problems;
  }

  /**
   * This result, if it has no problems.
   *
   * @throws Refusal with the first problem
   */
  public CompileResult orRefuse() {
    if (!problems.isEmpty()) {
      throw new Refusal(problems.getFirst());
    }
    return this;
  }

  /**
   * This result, unless it leaves out a change of that tag or of one of its rows.
   *
   * @throws Refusal with the first such problem
   */
  public CompileResult orRefuseAbout(Tag tag) {
    for (Problem problem : problems) {
      if (problem.key() instanceof String key && key.startsWith(tag.toString())) {
        throw new Refusal(problem);
      }
    }
    return this;
  }

  Steps steps() {
    return steps;
  }

  private Stream<Tag> overlaid() {
    return Stream.concat(baseline.catalog().overlaid().stream(), catalog.overlaid().stream());
  }

  private SortedSet<Tag> differing(Stream<Tag> tags, Catalog from) {
    return tags.filter(
            tag -> from.find(tag).isPresent() && !from.read(tag).equals(catalog.read(tag)))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
