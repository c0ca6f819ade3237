package org.dawnsmith.ui.internal.application;

import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.actions.ContributionItemFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;

/** The standard menus, with only what a modder needs. Our own commands join them in plugin.xml. */
@NonNullByDefault({})
final class MainMenu extends ActionBarAdvisor {
  private static final Set<ActionFactory> SERVED_BY_HANDLERS =
      Set.of(
          ActionFactory.CUT,
          ActionFactory.COPY,
          ActionFactory.PASTE,
          ActionFactory.DELETE,
          ActionFactory.SELECT_ALL,
          ActionFactory.FIND,
          ActionFactory.RENAME);

  private final IWorkbenchWindow window;

  MainMenu(IActionBarConfigurer configurer) {
    super(configurer);
    window = configurer.getWindowConfigurer().getWindow();
  }

  @Override
  protected void makeActions(IWorkbenchWindow owner) {
    Stream.of(
            ActionFactory.CLOSE,
            ActionFactory.CLOSE_ALL,
            ActionFactory.SAVE,
            ActionFactory.SAVE_ALL,
            ActionFactory.REVERT,
            ActionFactory.RENAME,
            ActionFactory.MOVE,
            ActionFactory.REFRESH,
            ActionFactory.PROPERTIES,
            ActionFactory.QUIT,
            ActionFactory.UNDO,
            ActionFactory.REDO,
            ActionFactory.CUT,
            ActionFactory.COPY,
            ActionFactory.PASTE,
            ActionFactory.DELETE,
            ActionFactory.SELECT_ALL,
            ActionFactory.FIND,
            ActionFactory.BACKWARD_HISTORY,
            ActionFactory.FORWARD_HISTORY,
            ActionFactory.NEXT,
            ActionFactory.PREVIOUS,
            ActionFactory.RESET_PERSPECTIVE,
            ActionFactory.PREFERENCES,
            ActionFactory.ABOUT)
        .forEach(factory -> register(factory.create(owner)));
  }

  @Override
  protected void fillMenuBar(IMenuManager bar) {
    bar.add(file());
    bar.add(edit());
    bar.add(navigate());
    bar.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
    bar.add(window());
    var help = new MenuManager("&Help", IWorkbenchActionConstants.M_HELP);
    group(help, IWorkbenchActionConstants.MB_ADDITIONS);
    group(help, "about", ActionFactory.ABOUT);
    bar.add(help);
  }

  private MenuManager file() {
    var menu = new MenuManager("&File", IWorkbenchActionConstants.M_FILE);
    var create = new MenuManager("&New", ActionFactory.NEW.getId());
    create.add(ContributionItemFactory.NEW_WIZARD_SHORTLIST.create(window));
    menu.add(create);
    menu.add(new GroupMarker("projects"));
    group(menu, IWorkbenchActionConstants.CLOSE_EXT, ActionFactory.CLOSE, ActionFactory.CLOSE_ALL);
    group(
        menu,
        IWorkbenchActionConstants.SAVE_EXT,
        ActionFactory.SAVE,
        ActionFactory.SAVE_ALL,
        ActionFactory.REVERT);
    group(menu, "resources", ActionFactory.RENAME, ActionFactory.REFRESH);
    group(menu, IWorkbenchActionConstants.IMPORT_EXT);
    group(menu, IWorkbenchActionConstants.MB_ADDITIONS);
    group(menu, "workspace");
    menu.add(new GroupMarker(IWorkbenchActionConstants.FILE_END));
    menu.add(getAction(ActionFactory.QUIT.getId()));
    return menu;
  }

  private MenuManager edit() {
    var menu = new MenuManager("&Edit", IWorkbenchActionConstants.M_EDIT);
    group(menu, IWorkbenchActionConstants.UNDO_EXT, ActionFactory.UNDO, ActionFactory.REDO);
    group(
        menu,
        IWorkbenchActionConstants.CUT_EXT,
        ActionFactory.CUT,
        ActionFactory.COPY,
        ActionFactory.PASTE);
    group(menu, "selection", ActionFactory.DELETE, ActionFactory.SELECT_ALL);
    group(menu, "finding", ActionFactory.FIND);
    menu.add(new GroupMarker(IWorkbenchActionConstants.FIND_EXT));
    group(menu, IWorkbenchActionConstants.EDIT_END);
    group(menu, IWorkbenchActionConstants.MB_ADDITIONS);
    return menu;
  }

  private MenuManager navigate() {
    var menu = new MenuManager("&Navigate", IWorkbenchActionConstants.M_NAVIGATE);
    group(menu, IWorkbenchActionConstants.OPEN_EXT);
    menu.add(new GroupMarker(IWorkbenchActionConstants.OPEN_EXT + 2));
    group(menu, IWorkbenchActionConstants.SHOW_EXT, ActionFactory.NEXT, ActionFactory.PREVIOUS);
    group(menu, IWorkbenchActionConstants.MB_ADDITIONS);
    group(
        menu,
        IWorkbenchActionConstants.NAV_END,
        ActionFactory.BACKWARD_HISTORY,
        ActionFactory.FORWARD_HISTORY);
    return menu;
  }

  private MenuManager window() {
    var menu = new MenuManager("&Window", IWorkbenchActionConstants.M_WINDOW);
    var views = new MenuManager("Show &View", "showView");
    views.add(ContributionItemFactory.VIEWS_SHORTLIST.create(window));
    menu.add(views);
    getAction(ActionFactory.RESET_PERSPECTIVE.getId()).setText("&Reset Layout...");
    menu.add(getAction(ActionFactory.RESET_PERSPECTIVE.getId()));
    group(menu, IWorkbenchActionConstants.MB_ADDITIONS);
    group(menu, "settings", ActionFactory.PREFERENCES);
    return menu;
  }

  private void group(MenuManager menu, String name, ActionFactory... actions) {
    menu.add(new Separator(name));
    Stream.of(actions).forEach(action -> menu.add(item(action)));
  }

  /** An action follows only a part's own actions, so it would be grey where a handler serves. */
  private IContributionItem item(ActionFactory factory) {
    IAction action = getAction(factory.getId());
    if (!SERVED_BY_HANDLERS.contains(factory)) {
      return new ActionContributionItem(action);
    }
    var item =
        new CommandContributionItemParameter(
            window, factory.getId(), factory.getCommandId(), CommandContributionItem.STYLE_PUSH);
    item.label = action.getText();
    item.icon = action.getImageDescriptor();
    return new CommandContributionItem(item);
  }
}
