package org.dawnsmith.editing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.PluginMistakes;
import org.dawnsmith.core.internal.PluginVersions;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.Differences;
import org.dawnsmith.store.internal.ProjectFolder;

/**
 * The plugins without which a project would build into another mod. A plugin <i>takes part</i> if
 * it contributes the layout or the kind of an edit, or a rule that takes one.
 *
 * <p>Only the user drops a need. If it went with the last edit that has it, a merge with a branch
 * that adds such an edit would keep the edit and lose the need.
 */
public final class PluginNeeds {
  private static final Operation RECORD_MISSING =
      new Operation(
          "Record Plugins",
          draft ->
              new PluginNeeds(draft.state())
                  .unrecorded()
                  .forEach(
                      (id, version) -> draft.set(draft.manifest().withNeededPlugin(id, version))));

  /** A plugin's layout, kind or rule, and the edits that it has a part in. */
  private record Part(String plugin, Predicate<ObjectEdit> concerns) {}

  private final ProjectState project;
  private final List<Part> parts = new ArrayList<>();

  /** Those of a project in that state. */
  public PluginNeeds(ProjectState project) {
    this.project = project;
    Registry registry = project.registry();
    for (InstalledLayout layout : registry.layouts()) {
      parts.add(new Part(layout.bundle(), edit -> edit.target().layout().equals(layout.id())));
    }
    for (EditKind kind : EditKind.installed()) {
      parts.add(new Part(kind.bundle(), edit -> edit.kind().equals(kind.id())));
    }
    for (InstalledRule rule : registry.rules()) {
      parts.add(new Part(rule.bundle(), rule::takes));
    }
    parts.removeIf(part -> part.plugin.startsWith(Contribution.BUILT_IN));
  }

  /** Records a plugin as it is installed, whether or not it takes part. */
  public static Operation need(String id) {
    return new Operation(
        "Need Plugin " + id,
        draft -> {
          Optional<String> version = new PluginNeeds(draft.state()).installed(id);
          if (version.isEmpty() || id.startsWith(Contribution.BUILT_IN)) {
            throw new Refusal(
                "No plugin " + id + " is loaded; \"dawnsmith plugins\" lists the ids");
          }
          draft.set(draft.manifest().withNeededPlugin(id, version.get()));
        });
  }

  /** Lets the project be built without a plugin. */
  public static Operation drop(String id) {
    return new Operation(
        "Drop Plugin " + id,
        draft -> {
          if (!draft.manifest().neededPlugins().containsKey(id)) {
            throw new Refusal(
                "The project does not need a plugin "
                    + id
                    + "; \"dawnsmith status\" lists its needs");
          } else if (new PluginNeeds(draft.state()).takingPart().containsKey(id)) {
            throw new Refusal(
                "The plugin "
                    + id
                    + " is installed and takes part in the project's edits; first remove it, or revert those. To accept the installed version, run \"dawnsmith plugin need "
                    + id
                    + "\"");
          }
          draft.set(draft.manifest().withoutNeededPlugin(id));
        });
  }

  /** Records each plugin that takes part and has no record. It changes no version. */
  public static Operation recordMissing() {
    return RECORD_MISSING;
  }

  /** The last step of every save. A version rises only with an edit that its plugin works on. */
  static void record(Manifest before, Draft draft) {
    var needs = new PluginNeeds(draft.state());
    if (needs.parts.isEmpty()) {
      return;
    }
    draft.perform(recordMissing());
    var touched = new ArrayList<ObjectEdit>();
    for (Difference<?, ObjectEdit> edit : Differences.between(before, draft.manifest()).edits()) {
      if (edit.after() instanceof ObjectEdit saved) {
        touched.add(saved);
      }
    }
    needs
        .takingPartIn(touched)
        .forEach(
            (id, version) -> {
              if (isNewerThanRecorded(draft.manifest(), id, version)) {
                draft.set(draft.manifest().withNeededPlugin(id, version));
              }
            });
  }

  /** By id. */
  public List<PluginNeed> recorded() {
    var needs = new ArrayList<PluginNeed>();
    project
        .manifest()
        .neededPlugins()
        .forEach((id, version) -> needs.add(new PluginNeed(id, version, installed(id))));
    return needs;
  }

  /** The installed version of each plugin that takes part. */
  public SortedMap<String, String> takingPart() {
    return takingPartIn(project.manifest().edits().values());
  }

  /** The part of {@link #takingPart} that the project does not record. */
  public SortedMap<String, String> unrecorded() {
    SortedMap<String, String> versions = takingPart();
    versions.keySet().removeAll(project.manifest().neededPlugins().keySet());
    return versions;
  }

  /**
   * An error for each need that is not met or whose plugin is misdeclared, and a warning where a
   * teammate's mod could differ.
   */
  public List<Problem> problems() {
    var problems = new ArrayList<Problem>();
    for (PluginNeed need : recorded()) {
      if (!need.isMet()) {
        problems.add(unmet(need).in(project.folder().resolve(ProjectFolder.SUPPLEMENT), 0));
      }
    }
    takingPart()
        .forEach(
            (id, version) -> {
              if (isNewerThanRecorded(project.manifest(), id, version)) {
                problems.add(
                    Problem.warning(
                        "The plugin %s is %s here, but the project accepts %s, which may build another mod; \"dawnsmith plugin need %s\" records yours"
                            .formatted(
                                id, version, project.manifest().neededPlugins().get(id), id)));
              }
            });
    PluginMistakes.byPlugin()
        .forEach((id, mistakes) -> mistakes.forEach(text -> problems.add(misdeclared(id, text))));
    return problems;
  }

  /** A plugin that is not needed may be so only because of its mistake. */
  private Problem misdeclared(String id, String mistake) {
    return project.manifest().neededPlugins().containsKey(id) || takingPart().containsKey(id)
        ? Problem.error(mistake + " (the project needs this plugin, so mend it first)")
        : Problem.warning(mistake);
  }

  private static Problem unmet(PluginNeed need) {
    String remedy =
        need.installed()
            .map(
                here ->
                    "and %s is installed. Update it, or accept yours with \"dawnsmith plugin need %s\""
                        .formatted(here, need.id()))
            .orElse(
                "which is missing. Install it, or do without it with \"dawnsmith plugin drop "
                    + need.id()
                    + "\"");
    return Problem.error(
        "the project needs the plugin "
            + need.id()
            + " "
            + need.version()
            + " or newer, "
            + remedy);
  }

  private static boolean isNewerThanRecorded(Manifest manifest, String id, String version) {
    return manifest.neededPlugins().get(id) instanceof String recorded
        && PluginVersions.isOlder(recorded, version);
  }

  private SortedMap<String, String> takingPartIn(Collection<ObjectEdit> edits) {
    var versions = new TreeMap<String, String>();
    for (Part part : parts) {
      if (!versions.containsKey(part.plugin) && edits.stream().anyMatch(part.concerns)) {
        installed(part.plugin).ifPresent(version -> versions.put(part.plugin, version));
      }
    }
    return versions;
  }

  /** A contributor that came with no manifest has OSGi's default version. */
  private Optional<String> installed(String id) {
    boolean contributes = parts.stream().anyMatch(part -> part.plugin.equals(id));
    return PluginVersions.of(id).or(() -> contributes ? Optional.of("0.0.0") : Optional.empty());
  }
}
