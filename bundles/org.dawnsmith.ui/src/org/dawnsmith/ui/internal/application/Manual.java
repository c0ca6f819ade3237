package org.dawnsmith.ui.internal.application;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.ProductFolder;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Platform;
import org.eclipse.help.IContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.help.AbstractHelpUI;
import org.osgi.framework.FrameworkUtil;

/** The workbench's help: the product's {@code manual} folder, in the user's web browser. */
@NonNullByDefault({})
public final class Manual extends AbstractHelpUI {
  private static final String CONTENTS = "index";

  /** By the id of a view or an editor, where that is not the page about the IDE. */
  private static final Map<String, String> PAGES =
      Map.ofEntries(
          Map.entry("org.dawnsmith.ui.mapEditor", "map-editor"),
          Map.entry("org.dawnsmith.ui.modEditor", "mods"),
          Map.entry("org.dawnsmith.ui.scriptOutline", "scripts"),
          Map.entry("org.dawnsmith.lua.ui.editor", "scripts"),
          Map.entry("org.dawnsmith.lua.ui.tests", "mission-tests"),
          Map.entry("org.dawnsmith.debug.ui.trace", "debugging"),
          Map.entry("org.dawnsmith.debug.ui.steps", "debugging"),
          Map.entry("org.dawnsmith.live.ui.live", "live-link"),
          Map.entry("org.dawnsmith.live.ui.screens", "live-link"),
          Map.entry("org.dawnsmith.team.ui.history", "teams"),
          Map.entry("org.dawnsmith.team.ui.conflicts", "teams"));

  /** Opens the page that the command names, or else the one about the active part. */
  public static final class Handler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
      open(file(Optional.ofNullable(event.getParameter("page")).orElseGet(Manual::activePage)));
      return null;
    }
  }

  @Override
  public void displayHelp() {
    open(file(CONTENTS));
  }

  @Override
  public void displayDynamicHelp() {
    open(file(activePage()));
  }

  @Override
  public void displayContext(IContext context, int x, int y) {
    displayDynamicHelp();
  }

  @Override
  public void displayHelpResource(String href) {
    displayHelp();
  }

  @Override
  public boolean isContextHelpDisplayed() {
    return false;
  }

  @Override
  public void displaySearch() {
    displayHelp();
  }

  /** Through a page that forwards, because desktops drop the query from a file's address. */
  @Override
  public void search(String words) {
    Path forward =
        Platform.getStateLocation(FrameworkUtil.getBundle(Manual.class))
            .toPath()
            .resolve("search.html");
    String address =
        file("search").toUri() + "?q=" + URLEncoder.encode(words, StandardCharsets.UTF_8);
    SafeFiles.LOCAL.replace(
        forward,
        ("<meta http-equiv=\"refresh\" content=\"0; url=" + address.replace("&", "%26") + "\">")
            .getBytes(StandardCharsets.UTF_8));
    open(forward);
  }

  private static String activePage() {
    return UserFocus.page()
        .map(IWorkbenchPage::getActivePartReference)
        .map(part -> PAGES.getOrDefault(part.getId(), "ide"))
        .orElse(CONTENTS);
  }

  private static Path file(String page) {
    return ProductFolder.find().orElseThrow().resolve("manual").resolve(page + ".html");
  }

  private static void open(Path page) {
    if (!Program.launch(page.toString())) {
      Messages.refused(
          "Help", new Refusal("No web browser is set up to open the manual, which is at " + page));
    }
  }
}
