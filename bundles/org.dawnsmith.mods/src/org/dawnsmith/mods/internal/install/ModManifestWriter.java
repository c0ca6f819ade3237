package org.dawnsmith.mods.internal.install;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.mods.internal.content.JsonFields;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.StudioJson;

/**
 * Writes {@code mod.json} byte for byte as Studio does, so that either editor can update the
 * other's install.
 */
public final class ModManifestWriter {
  private static final int PLAIN_VERSION = 2;

  private ModManifestWriter() {}

  /**
   * @param mod details that have no problems
   */
  public static byte[] write(
      ModDetails mod, List<BoundSite> sites, SortedSet<Integer> ownPackages) {
    if (ownPackages.size() > ModManifest.MAX_PACKAGES) {
      throw new Refusal(
          "The mod would add "
              + ownPackages.size()
              + " packages, and the loader takes at most "
              + ModManifest.MAX_PACKAGES
              + "; put its assets into fewer");
    }
    int version = sites.isEmpty() ? PLAIN_VERSION : ModManifest.BINDINGS_VERSION;
    var json =
        new JsonFields()
            .put("manifestVersion", ownPackages.isEmpty() ? version : ModManifest.PACKAGES_VERSION)
            .text("id", mod.id())
            .text("version", mod.version())
            .text("name", mod.name())
            .text("description", mod.description())
            .texts("authors", mod.authorNames())
            .text("src", mod.src())
            .objects(
                "dependencies",
                mod.requiredMods(),
                (fields, needed) ->
                    fields
                        .text("id", needed.id())
                        .text("minVersion", needed.minVersion())
                        .text("maxVersion", needed.maxVersion())
                        .withoutEmpty())
            .texts("incompatible", mod.incompatibleMods());
    if (mod.cheat()) {
      json.put("cheat", true);
    }
    List<BoundSite> sorted =
        sites.stream()
            .sorted(
                Comparator.<BoundSite, Tag>comparing(site -> site.binding().tag())
                    .thenComparingInt(BoundSite::valueOffset))
            .toList();
    json.objects("config", mod.settings(), ModManifestWriter::setting)
        .objects("configBindings", sorted, ModManifestWriter::site)
        .texts("packages", ownPackages.stream().map(id -> "0x" + PackageIds.text(id)).toList());
    return StudioJson.writeReadable(json.withoutEmpty().object());
  }

  /** The properties that open a binding, here and in a build's receipt. */
  public static JsonFields resource(JsonFields json, BoundSite site) {
    ConfigBinding binding = site.binding();
    return json.text("key", binding.key())
        .text("profile", binding.site().profile())
        .unsigned("tag", binding.tag().value())
        .unsigned("class", ConfigBinding.RESOURCE_CLASS)
        .put("size", site.resource().size())
        .text("sourceSha256", site.resource().sha256());
  }

  private static void setting(JsonFields json, ModDetails.Setting setting) {
    int bits = setting.type().bits(setting.defaultValue()).orElseThrow();
    json.text("key", setting.key()).text("type", spelling(setting.type()));
    JsonFields filled =
        switch (setting.type()) {
          case INT -> json.put("default", bits);
          case FLOAT -> json.put("default", Float.intBitsToFloat(bits));
          case BOOL -> json.put("default", bits != 0);
        };
    filled.text("name", setting.name()).withoutEmpty();
  }

  private static void site(JsonFields json, BoundSite site) {
    resource(json, site);
    if (site.binding().site().profile().equals(BindingSite.PROPERTY)) {
      json.put("propertyOffset", site.rowOffset())
          .put("poolOffset", site.binding().site().poolOffset());
    } else {
      json.put("bindingOffset", site.rowOffset());
    }
    json.put("offset", site.valueOffset()).text("type", spelling(site.binding().type()));
  }

  private static String spelling(SettingType type) {
    return type.name().toLowerCase(Locale.ROOT);
  }
}
