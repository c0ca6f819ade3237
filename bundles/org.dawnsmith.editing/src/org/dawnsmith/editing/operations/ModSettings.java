package org.dawnsmith.editing.operations;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.ModLimits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.PackageFile;

/** Changing the project's name, its mod details and its config bindings. */
public final class ModSettings {
  private ModSettings() {}

  /** The details of a new mod, named as its project is, as far as a mod's name has room. */
  public static ModDetails initial(String id, String projectName) {
    String name = Texts.trim(projectName);
    while (name.getBytes(StandardCharsets.UTF_8).length > ModLimits.NAME_BYTES) {
      name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
    }
    return ModDetails.of(id, "1.0.0", name);
  }

  /** Renames the project; its mod keeps its own name. */
  public static Operation rename(String name) {
    return new Operation(
        "Rename Project", draft -> draft.set(draft.manifest().withName(Texts.trim(name))));
  }

  /** Saves the details that a function makes of the saved ones, if the loader would accept them. */
  public static Operation change(Function<Optional<ModDetails>, ModDetails> change) {
    return new Operation(
        "Change Mod Details",
        draft -> {
          ModDetails mod = change.apply(draft.manifest().mod());
          if (!mod.problems().isEmpty()) {
            throw new Refusal(mod.problems().getFirst());
          }
          draft.set(draft.manifest().withMod(mod));
        });
  }

  /** Saves these details, if the loader would accept them. */
  public static Operation set(ModDetails mod) {
    return change(old -> mod);
  }

  /** Ties a site of a UI resource to a setting, in place of any that it was tied to. */
  public static Operation bind(String settingKey, Tag resource, BindingSite site) {
    return new Operation(
        "Bind Setting",
        draft -> {
          Manifest manifest = draft.manifest();
          ModDetails.Setting setting =
              manifest
                  .mod()
                  .flatMap(mod -> mod.setting(settingKey))
                  .orElseThrow(
                      () -> new Refusal("The mod has no setting " + Texts.quote(settingKey)));
          if (draft
              .state()
              .game()
              .packages()
              .current(resource.packageId())
              .filter(PackageFile::isStartup)
              .isPresent()) {
            throw Refusal.about(
                resource,
                "it is in a startup package, which the game opens before any mod, so no setting can drive it");
          }
          if (manifest.looseFiles().at(resource).isPresent()) {
            throw Refusal.about(
                resource,
                "it is a loose tag, and a setting can drive only an installed tag or an asset");
          }
          Optional<Asset> asset = manifest.asset(resource);
          ConfigBinding binding =
              asset.isPresent()
                  ? new ConfigBinding(
                      settingKey, setting.type(), resource, asset.get().id(), null, site)
                  : new ConfigBinding(
                      settingKey,
                      setting.type(),
                      resource,
                      null,
                      Fingerprint.of(draft.state().game().read(resource)),
                      site);
          if (!manifest.bindings().contains(binding)) {
            draft.set(
                manifest.withBindings(
                    Stream.concat(others(manifest, resource, site), Stream.of(binding)).toList()));
          }
        });
  }

  /** Gives a site its own value again. */
  public static Operation unbind(Tag resource, BindingSite site) {
    return new Operation(
        "Unbind Setting",
        draft ->
            draft.set(
                draft.manifest().withBindings(others(draft.manifest(), resource, site).toList())));
  }

  private static Stream<ConfigBinding> others(Manifest manifest, Tag resource, BindingSite site) {
    return manifest.bindings().stream().filter(old -> !old.isAt(resource, site));
  }
}
