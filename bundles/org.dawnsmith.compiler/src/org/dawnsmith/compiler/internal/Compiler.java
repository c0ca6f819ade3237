package org.dawnsmith.compiler.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One compile of a manifest's object edits and bindings over a baseline. What does not compile is
 * left out and reported, so that the rest of a project can still be shown and edited.
 */
public final class Compiler {
  private final Registry registry;
  private final Manifest manifest;
  private final Purpose purpose;
  private final Working working;
  private final Steps earlier;
  private final Steps steps = Steps.none();
  private final Map<String, Problem> broken = new TreeMap<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Map<String, SortedSet<Tag>> tagsByEdit = new HashMap<>();
  private final List<String> notes = new ArrayList<>();
  private final List<BoundSite> boundSites = new ArrayList<>();

  private Compiler(
      Registry registry, Baseline baseline, Manifest manifest, Purpose purpose, Steps earlier) {
    this.registry = registry;
    this.manifest = manifest;
    this.purpose = purpose;
    this.earlier = earlier;
    working =
        new Working(
            baseline,
            PackageIds.of("Sunrise object edits", manifest, baseline.catalog().packageIds()));
  }

  /**
   * @param previous any earlier result, to save the work that has not changed since
   * @throws Refusal only if a rule to skip does not exist; all else is in the result's problems
   */
  public static CompileResult compile(
      Registry registry,
      Baseline baseline,
      Manifest manifest,
      Purpose purpose,
      @Nullable CompileResult previous,
      IProgressMonitor monitor) {
    Steps earlier =
        previous != null && previous.baseline() == baseline ? previous.steps() : Steps.none();
    return new Compiler(registry, baseline, manifest, purpose, earlier).run(monitor);
  }

  private CompileResult run(IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Compiling", 1 + registry.rules().size());
    checkSkippedRules();
    writeRows(progress.split(1));
    for (InstalledRule rule : registry.rules()) {
      SubMonitor share = progress.split(1);
      if (purpose.skippedRules().contains(rule.id())) {
        notes.add(rule.id() + " was skipped on request, so what it writes stays as installed.");
      } else if (purpose.isBuild() || !rule.isBuildOnly()) {
        runRule(rule, share);
      }
    }
    compileBindings();
    problems.addAll(0, broken.values());
    problems.addAll(0, working.baseline.problems());
    List<ObjectEdit> compiled =
        manifest.edits().entrySet().stream()
            .filter(edit -> !broken.containsKey(edit.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    return new CompileResult(working, compiled, steps, tagsByEdit, notes, boundSites, problems);
  }

  private void checkSkippedRules() {
    List<String> known = registry.rules().stream().map(InstalledRule::id).toList();
    for (String id : new TreeSet<>(purpose.skippedRules())) {
      if (!known.contains(id)) {
        throw new Refusal(
            "There is no rule " + id + ". The rules are: " + String.join(", ", known));
      }
    }
  }

  private void writeRows(IProgressMonitor monitor) {
    var bySource =
        manifest.edits().values().stream()
            .collect(Collectors.groupingBy(edit -> edit.target().source()));
    bySource.forEach(
        (source, edits) -> {
          Progress.checkCanceled(monitor);
          RowStep step = earlier.rows().get(source);
          if (step == null || !step.edits().equals(edits)) {
            step = RowStep.run(source, edits, working.baseline, registry);
          }
          steps.rows().put(source, step);
          step.written().ifPresent(item -> working.written.put(source, item));
          broken.putAll(step.problems());
        });
  }

  private void runRule(InstalledRule rule, SubMonitor progress) {
    var partitions = new TreeMap<String, List<ObjectEdit>>();
    manifest
        .edits()
        .forEach(
            (key, edit) -> {
              try {
                if (rule.takes(edit) && !broken.containsKey(key)) {
                  partitions
                      .computeIfAbsent(rule.partition(edit), name -> new ArrayList<>())
                      .add(edit);
                }
              } catch (Refusal e) {
                broken.put(key, e.problem().about(key));
              }
            });
    progress.setWorkRemaining(partitions.size());
    partitions.values().forEach(edits -> runPartition(rule, edits, progress.split(1)));
  }

  /** An edit that the rule refuses is dropped, and the others are tried again without it. */
  private void runPartition(InstalledRule rule, List<ObjectEdit> edits, IProgressMonitor monitor) {
    while (!edits.isEmpty()) {
      try {
        call(new Steps.Call(rule, List.copyOf(edits)), monitor);
        return;
      } catch (Refusal e) {
        List<ObjectEdit> named =
            edits.stream().filter(edit -> edit.key().equals(e.problem().key())).toList();
        (named.isEmpty() ? edits : named)
            .forEach(edit -> broken.put(edit.key(), e.problem().about(edit.key())));
        edits.removeIf(edit -> broken.containsKey(edit.key()));
      }
    }
  }

  private void call(Steps.Call call, IProgressMonitor monitor) {
    RuleStep step = earlier.calls().get(call);
    if (step == null || !step.stillHolds(working)) {
      monitor.subTask(call.rule().id());
      step = RuleStep.run(call.rule(), call.edits(), working, monitor);
    }
    steps.calls().put(call, step);
    step.applyTo(working);
    notes.addAll(step.notes());
    step.tagsByEdit()
        .forEach((key, tags) -> tagsByEdit.computeIfAbsent(key, k -> new TreeSet<>()).addAll(tags));
  }

  /**
   * The editor's result keeps each resource as its sites describe it, and only tries the bindings.
   */
  private void compileBindings() {
    var byTag =
        manifest.bindings().stream()
            .collect(Collectors.groupingBy(ConfigBinding::tag, TreeMap::new, Collectors.toList()));
    byTag.forEach(
        (tag, bindings) -> {
          try {
            Catalog current = working.catalog(entry -> entry.tag().equals(tag), List.of());
            bindings.forEach(binding -> checkOriginal(binding, working.baseline.installed()));
            TagData source = current.read(tag, ConfigBinding.RESOURCE_CLASS);
            Bindings.Compiled compiled =
                Bindings.compile(source, bindings, manifest.mod().orElseThrow());
            if (purpose.isBuild()) {
              working.written.put(
                  tag, new OverlayCatalog.Item(current.entry(tag), compiled.resource()));
              boundSites.addAll(compiled.sites());
            }
          } catch (Refusal e) {
            problems.add(e.problem().about(tag.toString()));
          }
        });
  }

  private static void checkOriginal(ConfigBinding binding, Catalog installed) {
    if (binding.original() instanceof Fingerprint original
        && !original.equals(Fingerprint.of(installed.read(binding.tag())))) {
      throw new Refusal(
          "the installed resource is not the one that \""
              + binding.key()
              + "\" was bound in; bind it again");
    }
  }
}
