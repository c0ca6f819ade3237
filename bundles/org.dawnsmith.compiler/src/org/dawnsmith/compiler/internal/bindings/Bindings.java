package org.dawnsmith.compiler.internal.bindings;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Lists and compiles the config bindings of UI resources. */
public final class Bindings {
  /** A value that a setting of that type can drive. */
  public record Site(SettingType type, BindingSite site) {}

  /** A resource as it is shipped, with its bound sites in the order of a build's receipt. */
  public record Compiled(TagData resource, List<BoundSite> sites) {}

  private Bindings() {}

  /** The sites of a tag; one of another class has none. */
  public static List<Site> sites(Catalog catalog, Tag tag) {
    return catalog.entry(tag).reference() == ConfigBinding.RESOURCE_CLASS
        ? sites(catalog.read(tag))
        : List.of();
  }

  /**
   * The sites of a UI resource: its properties, then its comparisons.
   *
   * @throws Refusal if the resource is malformed
   */
  public static List<Site> sites(TagData resource) {
    return SiteFinder.find(new CuiResource(resource)).stream()
        .map(found -> new Site(found.type(), found.site()))
        .toList();
  }

  /**
   * Gives each bound site a value of its own, which holds its setting's default.
   *
   * @param source the resource after its delta and object edits
   * @throws Refusal if a site has changed since it was bound, or the mod loader would refuse the
   *     result
   */
  public static Compiled compile(TagData source, List<ConfigBinding> bindings, ModDetails mod) {
    var resource = new CuiResource(source);
    Map<String, FoundSite> sites =
        SiteFinder.find(resource).stream()
            .collect(Collectors.toMap(found -> found.site().identity(), found -> found));
    List<PrivateStorage.Request> requests =
        bindings.stream()
            .sorted(Comparator.comparing(binding -> binding.site().identity()))
            .map(
                binding ->
                    new PrivateStorage.Request(
                        binding, unchangedSite(binding, sites), defaultBits(binding, mod)))
            .toList();
    Compiled compiled = PrivateStorage.allocate(resource, requests);
    LoaderChecks.check(compiled);
    return compiled;
  }

  private static FoundSite unchangedSite(ConfigBinding binding, Map<String, FoundSite> sites) {
    BindingSite saved = binding.site();
    FoundSite found = sites.get(saved.identity());
    if (found == null) {
      throw stale(binding, "is no longer there");
    }
    BindingSite now = found.site();
    if (found.type() != binding.type()
        || now.poolOffset() != saved.poolOffset()
        || !now.guardSha256().equalsIgnoreCase(saved.guardSha256())) {
      throw stale(binding, "now means something else");
    }
    if (now.literalBits() != saved.literalBits()) {
      throw stale(binding, "now holds another value");
    }
    return found;
  }

  private static int defaultBits(ConfigBinding binding, ModDetails mod) {
    return mod.setting(binding.key()).filter(setting -> setting.type() == binding.type()).stream()
        .flatMapToInt(setting -> setting.type().bits(setting.defaultValue()).stream())
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.about(
                    binding.tag(),
                    "its binding needs a setting \""
                        + binding.key()
                        + "\" with a default of type "
                        + binding.type()));
  }

  private static Refusal stale(ConfigBinding binding, String change) {
    return Refusal.about(
        binding.tag(),
        "the site \""
            + binding.site().name()
            + "\", bound to the setting \""
            + binding.key()
            + "\", "
            + change
            + ". Remove the binding before changing its site");
  }
}
