package org.dawnsmith.ui.map.internal.editor;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Bubble;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.Visibility;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The editor's buttons, and its menus of snap steps, filters and mission states. */
final class MapToolBar {
  private final MapDocument document;
  private final Viewport viewport;
  private final StatesMenu statesMenu;
  private final ToolBarManager manager;
  private final ActionContributionItem states;

  MapToolBar(ToolBar bar, MapDocument document, Viewport viewport, MapCommands commands) {
    this.document = document;
    this.viewport = viewport;
    statesMenu = new StatesMenu(document);
    manager = new ToolBarManager(bar);
    dropDown("Add", commands::addAddingTo);
    commands.addTo(manager, "select", "move", "rotate", "scale", "", "localAxes", "snap");
    dropDown("Snap", this::fillSteps);
    commands.addTo(
        manager,
        "drop",
        "",
        "frameSelection",
        "frameAll",
        "orthographic",
        "fly",
        "grid",
        "collision");
    dropDown("Show", this::fillFilters);
    states = dropDown("States", statesMenu::fill);
    document
        .events()
        .listen(
            bar,
            event -> {
              if (event == MapDocument.Event.CONTENT) {
                update();
              }
            });
    bar.addDisposeListener(
        event -> Stream.of(manager.getItems()).forEach(IContributionItem::dispose));
    update();
  }

  /** Adds an item with a check mark or, in the style of a radio button, a dot. */
  static void addChoice(
      IMenuManager menu, String text, int style, boolean checked, Consumer<Boolean> chosen) {
    var action =
        new Action(LegacyActionTools.escapeMnemonics(text), style) {
          @Override
          public void run() {
            if (style == AS_CHECK_BOX || isChecked()) {
              chosen.accept(isChecked());
            }
          }
        };
    action.setChecked(checked);
    menu.add(action);
  }

  private void update() {
    boolean hasStates =
        document
            .content()
            .filter(content -> !content.scene().spec().mission().isNone())
            .isPresent();
    if (hasStates) {
      statesMenu.prepare();
    }
    if (hasStates != states.isVisible() || manager.isDirty()) {
      states.setVisible(hasStates);
      fill();
    }
  }

  private void fill() {
    manager.markDirty();
    manager.update(false);
    for (ToolItem item : manager.getControl().getItems()) {
      if (item.getText().isEmpty()) {
        // Under Wine only a button that has had a text takes its own width, and not the widest
        // one's.
        item.setText(" ");
        item.setText("");
      }
    }
    manager.getControl().requestLayout();
  }

  private ActionContributionItem dropDown(String text, Consumer<IMenuManager> filler) {
    var menu = new MenuManager();
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(filler::accept);
    manager.getControl().addDisposeListener(event -> menu.dispose());
    var action =
        new Action(text + " ▾") {
          @Override
          @NonNullByDefault({})
          public void runWithEvent(Event event) {
            Rectangle button = ((ToolItem) event.widget).getBounds();
            Menu popup = menu.createContextMenu(manager.getControl());
            popup.setLocation(manager.getControl().toDisplay(button.x, button.y + button.height));
            popup.setVisible(true);
          }
        };

    var item = new ActionContributionItem(action);
    manager.add(item);
    return item;
  }

  private static void addTarget(IMenuManager menu, String text, Snap.Target target) {
    MapPreference<Boolean> setting = MapPreference.snapsTo(target);
    addChoice(
        menu,
        text,
        IAction.AS_CHECK_BOX,
        setting.get(),
        on -> {
          setting.set(on);
          MapPreference.SNAPPING.set(on || MapPreference.SNAPPING.get());
        });
  }

  private void fillSteps(IMenuManager menu) {
    addTarget(menu, "To the World Grid", Snap.Target.GRID);
    addTarget(menu, "To Corners", Snap.Target.CORNERS);
    addTarget(menu, "To Surfaces", Snap.Target.SURFACES);
    addSteps(menu, MapPreference.SNAP_METRES, "Move by %s m", 0.01f, 0.1f, 0.25f, 0.5f, 1f, 5f);
    addSteps(menu, MapPreference.SNAP_DEGREES, "Rotate by %s°", 1f, 5f, 15f, 45f, 90f);
    addSteps(menu, MapPreference.SNAP_FACTOR, "Scale by %s", 0.05f, 0.1f, 0.25f, 0.5f);
  }

  private static void addSteps(
      IMenuManager menu, MapPreference<Float> setting, String pattern, Float... steps) {
    menu.add(new Separator());
    for (Float step : steps) {
      addChoice(
          menu,
          pattern.formatted(Numbers.rounded(step, 2)),
          IAction.AS_RADIO_BUTTON,
          setting.get().equals(step),
          chosen -> {
            setting.set(step);
            MapPreference.SNAPPING.set(true);
          });
    }
  }

  private void fillFilters(IMenuManager menu) {
    document
        .content()
        .ifPresent(content -> addFilters(menu, content.scene(), content.visibility()));
    menu.add(new Separator());
    addFlag(menu, "Shadows", MapPreference.SHADOWS);
    viewport
        .overlays()
        .all()
        .forEach(
            overlay ->
                addFlag(
                    menu,
                    overlay.attribute("name").orElse(overlay.bundle()),
                    Overlays.setting(overlay)));
  }

  private static void addFilters(IMenuManager menu, Scene scene, Visibility visibility) {
    Set<ObjectKind> present = EnumSet.noneOf(ObjectKind.class);
    IntStream.range(0, scene.size()).forEach(object -> present.add(scene.kind(object)));
    present.stream()
        .collect(Collectors.groupingBy(ObjectKind::label, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (label, kinds) ->
                addChoice(
                    menu,
                    label,
                    IAction.AS_CHECK_BOX,
                    kinds.stream().allMatch(visibility::shows),
                    on -> kinds.forEach(kind -> visibility.show(kind, on))));
    menu.add(new Separator());
    var bubbles = new MenuManager("Bubbles");
    for (Bubble bubble : scene.bubbles()) {
      addChoice(
          bubbles,
          scene.labels().bubble(bubble),
          IAction.AS_CHECK_BOX,
          visibility.showsBubble(bubble.ordinal()),
          on -> visibility.showBubble(bubble.ordinal(), on));
    }
    menu.add(bubbles);
    if (!scene.spec().mission().isNone()) {
      addChoice(
          menu,
          "The Map's Objects",
          IAction.AS_CHECK_BOX,
          visibility.showsMap(),
          on -> visibility.showOrigins(on, visibility.showsMission()));
      addChoice(
          menu,
          "The Mission's Objects",
          IAction.AS_CHECK_BOX,
          visibility.showsMission(),
          on -> visibility.showOrigins(visibility.showsMap(), on));
    }
  }

  private static void addFlag(IMenuManager menu, String text, MapPreference<Boolean> setting) {
    addChoice(menu, text, IAction.AS_CHECK_BOX, setting.get(), setting::set);
  }
}
