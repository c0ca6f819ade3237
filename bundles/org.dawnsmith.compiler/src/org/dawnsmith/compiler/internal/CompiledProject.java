package org.dawnsmith.compiler.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.AddedAndRemoved;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.compiler.internal.result.CompiledObjects;
import org.dawnsmith.compiler.internal.result.KeyedCatalog;
import org.dawnsmith.compiler.internal.steps.Baselines;
import org.dawnsmith.compiler.internal.steps.LayeredCatalog;
import org.dawnsmith.compiler.internal.steps.StepPosition;
import org.dawnsmith.compiler.internal.steps.StepWrites;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;

/** A {@link CompileResult} with the steps that made it, from which the next compile starts. */
public final class CompiledProject implements CompileResult {
  private final Compilation compilation;
  private final Baseline baseline;
  private final LayeredCatalog catalog;
  private final KeyedCatalog keyed;
  private final CompiledObjects objects;
  private final List<Problem> problems;
  private final Lazy<StepSummary> listing;
  private final Lazy<Map<String, Set<Tag>>> tagsByEdit;

  CompiledProject(Compilation compilation) {
    this.compilation = compilation;
    baseline = compilation.baseline();
    catalog =
        new LayeredCatalog(baseline.catalog(), compilation.steps().writes(), StepPosition.END);
    keyed = new KeyedCatalog(baseline.catalog(), compilation.steps());
    objects =
        new CompiledObjects(
            compilation.addedAndRemoved(), compilation.implied(), compilation.steps().identities());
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
    return catalog;
  }

  @Override
  public Catalog keyedCatalog() {
    return keyed;
  }

  @Override
  public AddedAndRemoved addedAndRemoved() {
    return objects;
  }

  @Override
  public Values values(RowKey object) {
    InstalledLayout layout = compilation.registry().layout(object);
    if (object.isAddition()) {
      ObjectEdit edit =
          objects
              .addition(object)
              .orElseThrow(
                  () ->
                      Refusal.about(
                          object, "there is no such object; \"dawnsmith objects\" lists the KEYs"));
      return edit.values().over(layout.inheritedFrom(values(object.row())));
    }
    return layout.read(keyed, layout.locate(keyed, object));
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
        .filter(
            tag ->
                !Baselines.isSame(tag, catalog, other.catalog)
                    || !Baselines.isSame(tag, keyed, other.keyed))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Override
  public List<Space> spaces(InstalledLayout layout, Row row) {
    Catalog withBaselineLinks =
        new KeyedCatalog(baseline.catalog(), compilation.steps()) {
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
    return warnings().stream().map(Problem::message).toList();
  }

  @Override
  public List<Problem> warnings() {
    return listing.get().notes();
  }

  @Override
  public List<String> notesAbout(RowKey object) {
    var keys = new HashSet<>(EditKind.removalKeys(object));
    keys.add(object.toString());
    return warnings().stream()
        .filter(note -> keys.contains(note.key()))
        .map(Problem::message)
        .toList();
  }

  @Override
  public List<BoundSite> boundSites() {
    return List.copyOf(compilation.bindings().sites());
  }

  @Override
  public List<Problem> problems() {
    return problems;
  }

  @Override
  public Map<String, Problem> stuckCollision() {
    return compilation.stuckCollision();
  }

  Compilation compilation() {
    return compilation;
  }

  private StepWrites writes() {
    return compilation.steps().writes();
  }

  private SortedSet<Tag> differing(Stream<Tag> tags, Catalog from) {
    List<Tag> present = tags.filter(tag -> from.find(tag).isPresent()).toList();
    List<Boolean> isSame = Parallel.map(present, tag -> from.read(tag).equals(catalog.read(tag)));
    return IntStream.range(0, present.size())
        .filter(index -> !isSame.get(index))
        .mapToObj(present::get)
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
