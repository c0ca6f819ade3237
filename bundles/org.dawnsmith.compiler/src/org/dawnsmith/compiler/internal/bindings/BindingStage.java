package org.dawnsmith.compiler.internal.bindings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.compiler.internal.steps.StepPosition;
import org.dawnsmith.compiler.internal.steps.StepsInProgress;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * The last stage of a compile. The editor's result keeps each resource as its sites describe it,
 * and only tries the bindings.
 */
public record BindingStage(Set<Tag> tags, List<BoundSite> sites, List<Problem> problems) {
  public static final BindingStage NONE = new BindingStage(Set.of(), List.of(), List.of());

  /** Compiles every binding again, in place of this stage. */
  public BindingStage redo(Manifest manifest, boolean isBuild, StepsInProgress working) {
    var byTag =
        manifest.bindings().stream()
            .collect(Collectors.groupingBy(ConfigBinding::tag, TreeMap::new, Collectors.toList()));
    var next = new BindingStage(byTag.keySet(), new ArrayList<>(), new ArrayList<>());
    tags.forEach(tag -> working.write(StepPosition.BINDINGS, tag, Optional.empty()));
    Catalog current = working.catalogAt(StepPosition.BINDINGS);
    byTag.forEach(
        (tag, bindings) -> {
          try {
            bindings.forEach(binding -> checkOriginal(binding, working.baseline().installed()));
            TagData source = current.read(tag, ConfigBinding.RESOURCE_CLASS);
            Bindings.Compiled compiled =
                Bindings.compile(source, bindings, manifest.mod().orElseThrow());
            if (isBuild) {
              working.write(
                  StepPosition.BINDINGS,
                  tag,
                  Optional.of(new OverlayCatalog.Item(current.entry(tag), compiled.resource())));
              next.sites.addAll(compiled.sites());
            }
          } catch (Refusal e) {
            next.problems.add(e.problem().about(tag.toString()));
          }
        });
    return next;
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
