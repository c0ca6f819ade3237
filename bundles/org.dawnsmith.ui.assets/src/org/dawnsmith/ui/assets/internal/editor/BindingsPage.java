package org.dawnsmith.ui.assets.internal.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;
import org.dawnsmith.ui.internal.widgets.NamePrompt;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/**
 * The values of a UI resource that config settings can drive, above the choice of setting for one.
 */
final class BindingsPage extends TagPage {
  private static final String NO_SETTING = "Not bound";

  private final LazyTree tree;
  private final Combo setting;
  private final Button newSetting;
  private final LatestRequest reading;
  private Optional<SiteRows> rows = Optional.empty();

  private record SiteRows(LoadedTag loaded, List<Bindings.Site> sites) implements LazyTree.Content {
    @Override
    public List<?> children(Object parent) {
      return parent instanceof SiteRows ? sites : List.of();
    }

    @Override
    public Look look(Object element) {
      var site = (Bindings.Site) element;
      return Look.of(keyAt(site).isPresent() ? "binding" : "field", site.site().name())
          .withMark(keyAt(site).map(key -> "bound to " + key).orElse(""))
          .withNote(site.type() + " " + literal(site));
    }

    Optional<String> keyAt(Bindings.Site site) {
      return loaded.manifest().bindings().stream()
          .filter(binding -> binding.isAt(loaded.tag(), site.site()))
          .map(ConfigBinding::key)
          .findFirst();
    }
  }

  BindingsPage(CTabFolder tabs, ProjectSession session) {
    super(tabs, "Bindings", session);
    tree = new LazyTree(body());
    tree.onSelect(this::showChosen);
    Composite bar = Controls.bar(body(), 3);
    Controls.label(bar, "Config setting");
    setting = Controls.choice(bar, "Config setting");
    setting.addListener(SWT.Selection, event -> chosen().ifPresent(this::bind));
    newSetting = Controls.button(bar, "New Setting...", () -> chosen().ifPresent(this::bindToNew));
    reading = new LatestRequest(body());
    showChosen();
  }

  @Override
  void show(LoadedTag loaded) {
    reading.start(
        new BackgroundTask<>(
                "List bindable values",
                monitor -> new SiteRows(loaded, Bindings.sites(loaded.data())))
            .onDone(
                listed -> {
                  rows = Optional.of(listed);
                  tree.update(listed);
                  showChosen();
                  notice()
                      .inform(
                          listed.sites.isEmpty()
                              ? "This resource has no value that a setting can drive."
                              : "");
                })
            .onRefused(refusal -> notice().refuse(refusal.getMessage())));
  }

  private Optional<Bindings.Site> chosen() {
    return tree.selected(Bindings.Site.class).stream().findFirst();
  }

  private void showChosen() {
    setting.setItems(NO_SETTING);
    setting.select(0);
    chosen()
        .ifPresent(
            site -> {
              SiteRows shown = rows.orElseThrow();
              shown.loaded.manifest().mod().stream()
                  .flatMap(mod -> mod.settings().stream())
                  .filter(each -> each.type() == site.type())
                  .map(ModDetails.Setting::key)
                  .forEach(setting::add);
              shown.keyAt(site).ifPresent(key -> setting.select(setting.indexOf(key)));
            });
    Stream.of(setting, newSetting).forEach(control -> control.setEnabled(chosen().isPresent()));
  }

  private void bind(Bindings.Site site) {
    Tag tag = rows.orElseThrow().loaded.tag();
    save(
        setting.getSelectionIndex() == 0
            ? ModSettings.unbind(tag, site.site())
            : ModSettings.bind(setting.getText(), tag, site.site()),
        () -> {});
  }

  /**
   * The new setting's default is the resource's own value, so binding alone changes nothing for
   * players.
   */
  private void bindToNew(Bindings.Site site) {
    Tag tag = rows.orElseThrow().loaded.tag();
    NamePrompt.ask(
        session(),
        "New Setting",
        "Key of the new " + site.type() + " setting:",
        "",
        typed -> {
          var added = new ModDetails.Setting(typed.strip(), site.type(), literal(site), null);
          return Operation.all(
              "Bind Setting",
              List.of(
                  ModSettings.change(mod -> with(mod, added)),
                  ModSettings.bind(added.key(), tag, site.site())));
        });
  }

  private static ModDetails with(Optional<ModDetails> saved, ModDetails.Setting added) {
    ModDetails mod =
        saved.orElseThrow(
            () ->
                new Refusal(
                    "Settings belong to a mod, so fill in the project's mod details first"));
    return mod.withSettings(Stream.concat(mod.settings().stream(), Stream.of(added)).toList());
  }

  private static String literal(Bindings.Site site) {
    int bits = site.site().literalBits();
    return switch (site.type()) {
      case BOOL -> Boolean.toString(bits != 0);
      case INT -> Integer.toString(bits);
      case FLOAT -> Float.toString(Float.intBitsToFloat(bits));
    };
  }
}
