package org.dawnsmith.compiler.internal;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.EditedCatalog;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;

/** A {@link CompileResult} with the steps that made it, from which the next compile starts. */
public final class CompiledProject implements CompileResult {
  private final Compilation compilation;
  private final Baseline baseline;
  private final LayeredCatalog catalog;
  private final EditedCatalog edited;
  private final List<Problem> problems;
  private final Lazy<StepSummary> listing;
  private final Lazy<Map<String, Set<Tag>>> tagsByEdit;

  CompiledProject(Compilation compilation) {
    this.compilation = compilation;
    baseline = compilation.baseline();
    catalog =
        new LayeredCatalog(baseline.catalog(), compilation.steps().writes(), StepPosition.END);
    edited = new EditedCatalog(catalog, compilation.reshaping());
    problems = compilation.problems();
    listing = new Lazy<>(() -> StepSummary.of(compilation));
    tagsByEdit = new Lazy<>(() -> StepSummary.tagsByEdit(compilation));
  }

  @Override
  public Baseline baseline() {
    return baseline;
  }

  @Override
  public Catalog catalog() {
    return edited;
  }

  @Override
  public SortedSet<Tag> written() {
    return differing(writes().tags().stream(), baseline.catalog());
  }

  @Override
  public SortedSet<Tag> changed() {
    return differing(
        Stream.concat(baseline.catalog().overlaid().stream(), writes().tags().stream()),
        baseline.installed());
  }

  @Override
  public SortedSet<Tag> changedSince(CompileResult earlier) {
    var other = (CompiledProject) earlier;
    return Stream.concat(
            writes().differencesTo(other.writes()), Baselines.differences(baseline, other.baseline))
        .filter(tag -> !Baselines.isSame(tag, catalog, other.catalog))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Override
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

  @Override
  public List<GeneratedEntry> generated() {
    return listing.get().generated();
  }

  @Override
  public SortedSet<Tag> tagsOf(ObjectEdit edit) {
    var tags = new TreeSet<>(tagsByEdit.get().getOrDefault(edit.key(), Set.of()));
    if (compilation.rows().wrote(edit)) {
      tags.add(edit.target().source());
    }
    return tags;
  }

  @Override
  public List<String> notes() {
    return listing.get().notes();
  }

  @Override
  public List<BoundSite> boundSites() {
    return List.copyOf(compilation.bindings().sites());
  }

  @Override
  public List<Problem> problems() {
    return problems;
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
