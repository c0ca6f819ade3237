import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Writes a product's {@code manual} folder: the README, the changelog and the docs as web pages,
 * and a page that searches them. Arguments: the checkout, then the folder of each product.
 */
public final class WriteManual {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());
  private static final Pattern HEADING = Pattern.compile("<h\\d id=\"(.*?)\">(.*?)</h\\d>");
  private static final Pattern PAGE = Pattern.compile("(?:\\.\\./|docs/)?([\\w-]+)\\.md(#.*)?");

  private final Path tools;
  private final Path manual;
  private final StringBuilder sections = new StringBuilder();

  private WriteManual(Path checkout, Path manual) {
    tools = checkout.resolve("releng/manual");
    this.manual = manual;
  }

  public static void main(String[] args) throws IOException {
    Path checkout = Path.of(args[0]);
    var sources = new ArrayList<>(List.of(checkout.resolve("README.md")));
    try (Stream<Path> docs = Files.list(checkout.resolve("docs"))) {
      sources.addAll(docs.sorted().toList());
    }
    sources.add(checkout.resolve("CHANGELOG.md"));
    for (String product : List.of(args).subList(1, args.length)) {
      new WriteManual(checkout, Path.of(product, "manual")).write(sources);
    }
  }

  private void write(List<Path> sources) throws IOException {
    Files.createDirectories(manual);
    for (Path source : sources) {
      String name = source.getFileName().toString();
      if (name.endsWith(".md")) {
        page(target(name), html(Files.readString(source)));
      } else if (name.endsWith(".png")) {
        Files.copy(source, manual.resolve(name), StandardCopyOption.REPLACE_EXISTING);
      }
    }
    String search = Files.readString(tools.resolve("search.html"));
    frame("search.html", "Search", search.replace("@SECTIONS@", sections));
  }

  private static String html(String markdown) {
    return HtmlRenderer.builder()
        .extensions(EXTENSIONS)
        .escapeHtml(true)
        .attributeProviderFactory(context -> WriteManual::relink)
        .build()
        .render(Parser.builder().extensions(EXTENSIONS).build().parse(markdown));
  }

  private static void relink(Node node, String tag, Map<String, String> attributes) {
    if (node instanceof Image image) {
      attributes.put("src", image.getDestination().replace("docs/", ""));
    } else if (node instanceof Link link && PAGE.matcher(link.getDestination()).matches()) {
      attributes.put("href", target(link.getDestination()));
    } else if (node instanceof Link link && !link.getDestination().matches("(#|https://).*")) {
      attributes.remove("href"); // A file of the sources, which a product lacks.
    }
  }

  private static String target(String link) {
    return PAGE.matcher(link).replaceFirst("$1.html$2").replace("README", "index");
  }

  private void page(String name, String body) throws IOException {
    String title = "";
    for (String section : body.split("(?=<h\\d )")) {
      Matcher heading = HEADING.matcher(section);
      if (heading.lookingAt()) {
        String path = title.isEmpty() ? heading.group(2) : title + ": " + heading.group(2);
        title = title.isEmpty() ? withoutTags(path) : title;
        sections.append(
            "<article hidden><a href=\"%s#%s\">%s</a><p>%s</p></article>\n"
                .formatted(
                    name, heading.group(1), path, withoutTags(section.substring(heading.end()))));
      }
    }
    frame(name, title, body);
  }

  private static String withoutTags(String html) {
    return html.replaceAll("<[^>]*>", "");
  }

  private void frame(String name, String title, String body) throws IOException {
    String frame = Files.readString(tools.resolve("page.html"));
    Files.writeString(
        manual.resolve(name), frame.replace("@TITLE@", title).replace("@BODY@", body));
  }
}
