package dev.treesolve.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** The packaged program's pictures, as a browser shows them. */
class BrowserTest {
    private static final String COURSE =
            "['A', ['B', ('D', 2), ('E', 4)], ['C', ('F', 3), ('G', 5)], ['H', 1, ('J', 9)]]";
    private static final String ODD_LABELS = """
            {"</script><img src=x>": {"\\"'\\\\&amp;%s": -1, "<!--": 355.113}, "שלום!": {"a\\u0000b": 0, "LONG": 7}}
            """.replace("LONG", "W".repeat(5000));

    @TempDir
    private static Path folder;

    private static ChromeDriver browser;

    /** Not before all, so that the report counts each test that is skipped. */
    @BeforeEach
    void startBrowser() {
        if (browser == null) {
            browser = Chromium.startOrSkip(folder.resolve("profile"));
        }
    }

    @AfterEach
    void nothingWasFetchedRefusedOrThrown() {
        if (browser != null) {
            assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
                    .isEqualTo(0L);
            assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void aClickClosesAndOpensANode() throws Exception {
        show(file(COURSE), "html");
        face("B").click();
        assertThat(item("B").getDomAttribute("aria-expanded")).isEqualTo("false");
        assertThat(face("D").isDisplayed()).isFalse();
        assertThat(face("F").isDisplayed()).isTrue();
        face("B").click();
        assertThat(face("D").isDisplayed()).isTrue();
    }

    @Test
    void theKeyboardReachesAndFoldsEveryNode() throws Exception {
        show(file(COURSE), "html");
        assertThat(press(Keys.TAB, Keys.TAB, Keys.TAB)).isEqualTo(item("A"));
        assertThat(press(Keys.ARROW_RIGHT, Keys.ARROW_DOWN, Keys.ARROW_DOWN)).isEqualTo(item("E"));
        assertThat(press(Keys.ARROW_DOWN)).isEqualTo(item("C"));
        assertThat(press(Keys.ARROW_UP, Keys.ARROW_LEFT, Keys.ARROW_LEFT)).isEqualTo(item("B"));
        assertThat(face("D").isDisplayed()).isFalse();
        assertThat(press(Keys.ARROW_DOWN, Keys.ENTER, Keys.ARROW_DOWN)).isEqualTo(item("H"));
        assertThat(press(Keys.ARROW_UP, Keys.SPACE, Keys.ARROW_DOWN)).isEqualTo(item("F"));
        assertThat(press(Keys.END, Keys.ARROW_DOWN)).isEqualTo(item("J"));
        assertThat(press(Keys.HOME, Keys.ARROW_UP)).isEqualTo(item("A"));
        assertThat(browser.findElements(By.cssSelector("[tabindex='0']"))).containsExactly(item("A"));
    }

    @Test
    void theBestLineStandsOutAndSkippedNodesFade() throws Exception {
        show(file(COURSE), "html", "--algorithm=alpha-beta");
        assertThat(browser.findElements(By.className("best"))).containsExactly(item("A"), item("C"), item("F"));
        assertThat(edgeWidth("C")).isEqualTo("5px");
        assertThat(edgeWidth("B")).isEqualTo("1px");
        assertThat(face("J").getCssValue("opacity")).isEqualTo("0.4");
        assertThat(face("G").getCssValue("opacity")).isEqualTo("1");
    }

    @Test
    void aScreenReaderIsToldAllThatIsShown() throws Exception {
        show(file(COURSE), "html", "--algorithm=alpha-beta");
        assertThat(item("C").getAriaRole()).isEqualTo("treeitem");
        assertThat(item("C").getAccessibleName())
                .isEqualTo(
                        "move 2, C, value 3, window [2,∞], first player ahead, second player (MIN) moves, on the best line");
        assertThat(item("J").getAccessibleName()).endsWith("leaf, never visited");
    }

    @Test
    void aSearchIsSteppedThroughByButtonAndKey() throws Exception {
        show(file(COURSE), "html", "--algorithm=alpha-beta");
        assertThat(face("H").getText()).contains("≤1", "[3,∞]");
        face("B").click();

        browser.findElement(By.id("next")).click();
        assertThat(step()).isEqualTo("1 of 14: enter root (A), window [-inf, inf]");
        assertThat(face("B").getCssValue("opacity")).isEqualTo("0.4");
        assertThat(face("A").getText()).doesNotContain("3");

        new Actions(browser).sendKeys("nnnp").perform();
        assertThat(step()).isEqualTo("3 of 14: leaf 1.1 (D) = 2, window [-inf, inf]");
        assertThat(browser.findElements(By.cssSelector("[aria-current]"))).containsExactly(item("D"));
        assertThat(face("D").isDisplayed()).isTrue();
        assertThat(face("D").getText()).contains("2");
        assertThat(face("E").getCssValue("opacity")).isEqualTo("0.4");

        browser.findElement(By.id("slider")).sendKeys(Keys.END);
        browser.findElement(By.id("back")).click();
        browser.findElement(By.id("back")).click();
        assertThat(step()).isEqualTo("12 of 14: cut 3 (H) <= 1, window [3, 1]");

        new Actions(browser).sendKeys("nnn").perform();
        assertThat(browser.findElements(By.cssSelector("[aria-current], .replaying")))
                .isEmpty();
        assertThat(face("H").getText()).contains("≤1", "[3,∞]");
    }

    @Test
    void aPictureWithoutASearchHasNoSteps() throws Exception {
        show(file(COURSE), "html");
        assertThat(browser.findElement(By.id("next")).isDisplayed()).isFalse();
    }

    @Test
    void aLargeTreeStartsWithAScreenOfItsBestLineOpen() throws Exception {
        show("tictactoe", "html");
        assertThat(nodesShown()).isEqualTo(1 + 9 + 8);
        browser.findElement(By.id("open-all")).click();
        assertThat(nodesShown()).isGreaterThan(500);
        browser.findElement(By.id("open-best")).click();
        assertThat(nodesShown()).isEqualTo(46);
    }

    @Test
    void theDeepestWholeTreeKeepsItsNesting() throws Exception {
        show(file("[".repeat(100) + "('end', 1)" + "]".repeat(100)), "html");
        assertThat(item("end").findElements(By.xpath("ancestor::li"))).hasSize(100);
    }

    @Test
    void labelsStayText() throws Exception {
        show(file(ODD_LABELS), "html", "--algorithm=retrograde");
        assertThat(browser.findElements(By.tagName("bdi")))
                .extracting(WebElement::getText)
                .containsExactly(
                        "</script><img src=x>",
                        "\"'\\&amp;%s",
                        "<!--",
                        "שלום!",
                        "a" + Character.toString(0xFFFD) + "b",
                        "W".repeat(19) + "…");
        assertThat(browser.findElements(By.cssSelector("img, script"))).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"labels", "tictactoe", "random:branching=1000,depth=2,leaves=score"})
    void nothingOverlapsOrIsClippedInSvg(String source) throws Exception {
        show(source.equals("labels") ? file(ODD_LABELS) : source, "svg", "--algorithm=negascout");
        assertThat(browser.findElements(By.className("branch"))).hasSizeGreaterThan(6);
        assertThat(browser.executeScript("""
                const page = document.documentElement.getBoundingClientRect();
                const parts = [...document.querySelectorAll("svg > g, svg > text")];
                const boxes = parts.map(part => part.getBoundingClientRect());
                const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
                const spills = box => box.left < page.left || box.right > page.right || box.bottom > page.bottom;
                return parts
                  .filter((part, i) => spills(boxes[i]) || boxes.some((other, j) => j < i && meet(boxes[i], other)))
                  .map(part => part.textContent);
                """)).isEqualTo(List.of());
    }

    private static String file(String tree) throws Exception {
        return Files.writeString(Files.createTempFile(folder, "tree", ".txt"), tree)
                .toString();
    }

    private static void show(String source, String extension) throws Exception {
        show(source, extension, "--quiet");
    }

    private static void show(String source, String extension, String option) throws Exception {
        Path picture = Files.createTempFile(folder, "picture", "." + extension);
        Program.Exit exit = Program.treesolve(
                        "-Xmx256m", "draw", source, "-o", picture.toString(), option, "--timeout=1h")
                .finish();
        assertThat(exit.status()).as(exit.err()).isZero();
        browser.get(picture.toUri().toString());
    }

    private static WebElement item(String label) {
        return browser.findElement(By.xpath("//li[div/bdi='" + label + "']"));
    }

    private static String step() {
        return browser.findElement(By.id("step")).getText();
    }

    private static WebElement face(String label) {
        return item(label).findElement(By.className("node"));
    }

    private static WebElement press(Keys... keys) {
        new Actions(browser).sendKeys(keys).perform();
        return browser.switchTo().activeElement();
    }

    private static Object edgeWidth(String label) {
        return browser.executeScript("return getComputedStyle(arguments[0], '::before').borderTopWidth", item(label));
    }

    private static long nodesShown() {
        return (Long) browser.executeScript(
                "return [...document.querySelectorAll('.node')].filter(node => node.checkVisibility()).length");
    }
}
