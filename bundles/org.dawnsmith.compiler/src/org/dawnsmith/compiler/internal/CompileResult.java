package org.dawnsmith.compiler.internal;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.EditedCatalog;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;

/** A project laid over its game: the one result that viewport, build and commands all read. */
public final class CompileResult {
  private final Compilation compilation;
  private final Baseline baseline;
  private final LayeredCatalog catalog;
  private final EditedCatalog edited;
  private final List<Problem> problems;
  private final Lazy<StepSummary> listing;
  private final Lazy<Map<String, Set<Tag>>> tagsByEdit;

  CompileResult(Compilation compilation) {
    this.compilation = compilation;
    baseline = compilation.baseline();
    catalog =
        new LayeredCatalog(baseline.catalog(), compilation.steps().writes(), StepPosition.END);
    edited = new EditedCatalog(catalog, compilation.reshaping());
    problems = compilation.problems();
    listing = new Lazy<>(() -> StepSummary.of(compilation));
    tagsByEdit = new Lazy<>(() -> StepSummary.tagsByEdit(compilation));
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
    return differing(writes().tags().stream(), baseline.catalog());
  }

  /** The installed tags whose final bytes differ from the game's: what a build patches. */
  public SortedSet<Tag> changed() {
    return differing(
        Stream.concat(baseline.catalog().overlaid().stream(), writes().tags().stream()),
        baseline.installed());
  }

  /** The tags that differ from another result over the same game, or that only one of them has. */
  public SortedSet<Tag> changedSince(CompileResult other) {
    return Stream.concat(
            writes().differencesTo(other.writes()), baseline.differencesTo(other.baseline))
        .filter(tag -> !Baseline.isSame(tag, catalog, other.catalog))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /**
   * Each place where a row shows. Edits move what holds a row, but never give it to another holder,
   * so those are looked up in the baseline and no edited table is searched again.
   */
  public List<Space> spaces(InstalledLayout layout, Row row) {
    Catalog withBaselineLinks =
        new LayeredCatalog(baseline.catalog(), writes(), StepPosition.END) {
          @Override
          public List<Tag> referrers(Link link, Tag target) {
            return baseline.catalog().referrers(link, target);
          }
        };
    return layout.spaces(withBaselineLinks, row);
  }

  /** By tag. */
  public List<GeneratedEntry> generated() {
    return listing.get().generated();
  }

  /** The tags that an edit wrote or generated, directly or through a rule. */
  public SortedSet<Tag> tagsOf(ObjectEdit edit) {
    var tags = new TreeSet<>(tagsByEdit.get().getOrDefault(edit.key(), Set.of()));
    if (compilation.rows().wrote(edit)) {
      tags.add(edit.target().source());
    }
    return tags;
  }

  /** What rules left undone. */
  public List<String> notes() {
    return listing.get().notes();
  }

  /** By tag, then in site order; only in a build. */
  public List<BoundSite> boundSites() {
    return List.copyOf(compilation.bindings().sites());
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

  Compilation compilation() {
    return compilation;
  }

  private StepWrites writes() {
    return compilation.steps().writes();
  }

  private SortedSet<Tag> differing(Stream<Tag> tags, Catalog from) {
    return tags.filter(
            tag -> from.find(tag).isPresent() && !from.read(tag).equals(catalog.read(tag)))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
