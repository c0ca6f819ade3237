package org.dawnsmith.model.internal;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.SettingType;

/** The limits of config bindings, which also make the mod details mandatory. */
public final class BindingLimits implements FormatLimits {
  private static final int BINDINGS = 256;
  private static final int HIGHEST_PACKAGE = 0x19FF;
  private static final int LARGEST_RESOURCE = 64 << 20;

  @Override
  public void check(Differences change, Consumer<Problem> problems) {
    Manifest manifest = change.after();
    Manifest old = change.before();
    boolean isSame =
        manifest.bindings() == old.bindings()
            && manifest.assets() == old.assets()
            && manifest.mod().equals(old.mod());
    if (isSame || manifest.bindings().isEmpty()) {
      return;
    }
    var checks = new LimitChecks(problems);
    checks.require(manifest.mod().isPresent(), "A project with config bindings needs mod details");
    manifest.mod().ifPresent(mod -> mod.problems().forEach(problems));
    checks.of("The project").atMost(manifest.bindings().size(), BINDINGS, "config bindings");
    var sites = new HashSet<String>();
    for (ConfigBinding binding : manifest.bindings()) {
      LimitChecks one =
          checks.about(binding.tag()).of("the binding of " + Texts.quote(binding.key()));
      one.require(
          manifest
              .mod()
              .flatMap(mod -> mod.setting(binding.key()))
              .filter(setting -> setting.type() == binding.type())
              .isPresent(),
          "the mod needs a setting of that key and of type " + binding.type());
      one.require(sites.add(binding.tag() + binding.site().identity()), "its site is bound twice");
      target(one, binding, manifest);
      site(one, binding.site(), binding.type());
    }
  }

  private static void target(LimitChecks checks, ConfigBinding binding, Manifest manifest) {
    checks.require(binding.tag().packageId() <= HIGHEST_PACKAGE, "its tag is in no package");
    if (binding.assetId() instanceof String id) {
      checks.require(binding.original() == null, "an added asset cannot have an original");
      checks.require(
          manifest.asset(binding.tag()).filter(asset -> asset.id().equals(id)).isPresent(),
          "it needs the asset that it is bound to; remove the binding before the asset");
    } else if (binding.original() instanceof Fingerprint original) {
      checks.fingerprint(original);
      checks.require(original.size() <= LARGEST_RESOURCE, "its resource is over 64 MiB");
    } else {
      checks.require(false, "it needs the hash and size of the installed resource");
    }
  }

  private static void site(LimitChecks checks, BindingSite site, SettingType type) {
    checks.hash(site.guardSha256());
    checks.require(site.rowOffset() >= 0, "its row offset cannot be negative");
    boolean fits =
        switch (site.profile()) {
          case BindingSite.PROPERTY ->
              site.ownerIndex() >= 0
                  && site.componentIndex() >= 0
                  && poolsOf(type).contains(site.poolOffset());
          case BindingSite.COMPARISON ->
              site.ownerIndex() == -1
                  && site.componentIndex() == -1
                  && site.poolOffset() == -1
                  && type != SettingType.BOOL;
          default -> false;
        };
    checks.require(
        fits,
        "its site is not a valid " + type + " site of the profile " + Texts.quote(site.profile()));
  }

  private static Set<Integer> poolsOf(SettingType type) {
    return switch (type) {
      case BOOL -> Set.of(136);
      case FLOAT -> Set.of(184, 200);
      case INT -> Set.of();
    };
  }
}
