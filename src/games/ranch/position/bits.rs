//! Numbers and text packed into the five-bit digits of a code.

use unicode_normalization::UnicodeNormalization;

use super::CodeError;

pub const DIGIT_BITS: u32 = 5;
/// Moves the lower-case letters to the smallest numbers.
const LETTER_MASK: u32 = 0x60;

#[derive(Default)]
pub struct Writer(Vec<bool>);

impl Writer {
    pub fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    pub fn fixed(&mut self, value: u64, width: u32) {
        // The largest number takes 65 bits.
        self.0.extend((0..width).rev().map(|bit| value.unbounded_shr(bit) & 1 == 1));
    }

    /// Exponential-Golomb: any number fits, and one of up to `usual` bits takes one more.
    pub fn number(&mut self, value: u32, usual: u32) {
        let raised = u64::from(value) + (1 << usual);
        self.fixed(raised, 2 * raised.ilog2() + 1 - usual);
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u32, 0);
    }

    /// Composed, so that a name has one code however its accents were typed.
    pub fn text(&mut self, text: &str) {
        self.number(text.nfc().count() as u32, 3);
        text.nfc().for_each(|c| self.number(u32::from(c) ^ LETTER_MASK, 5));
    }

    /// The last is filled with zeros.
    pub fn digits(mut self) -> Vec<u8> {
        let width = DIGIT_BITS as usize;
        self.0.resize(self.0.len().next_multiple_of(width), false);
        let digit = |bits: &[bool]| bits.iter().fold(0, |digit, &bit| digit << 1 | u8::from(bit));
        self.0.chunks(width).map(digit).collect()
    }
}

pub struct Reader<'a> {
    digits: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        Self { digits, bits_read: 0 }
    }

    pub fn flag(&mut self) -> Result<bool, CodeError> {
        let width = DIGIT_BITS as usize;
        let digit = self.digits.get(self.bits_read / width);
        let digit = digit.ok_or_else(|| CodeError::impossible("it ends too soon"))?;
        let shift = width - 1 - self.bits_read % width;
        self.bits_read += 1;
        Ok(digit >> shift & 1 == 1)
    }

    pub fn fixed(&mut self, width: u32) -> Result<u64, CodeError> {
        (0..width).try_fold(0, |value, _| Ok(value << 1 | u64::from(self.flag()?)))
    }

    pub fn number(&mut self, usual: u32) -> Result<u32, CodeError> {
        let too_large = || CodeError::impossible("a number is too large");
        for width in usual..=u32::BITS {
            if self.flag()? {
                let raised = 1 << width | self.fixed(width)?;
                return u32::try_from(raised - (1 << usual)).map_err(|_| too_large());
            }
        }
        Err(too_large())
    }

    /// A count, and then so many things. Each takes some bits, so a false count soon runs out.
    pub fn several<T, All: FromIterator<T>>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T, CodeError>,
    ) -> Result<All, CodeError> {
        (0..self.number(0)?).map(|_| read(self)).collect()
    }

    pub fn text(&mut self) -> Result<String, CodeError> {
        let letters = (0..self.number(3)?).map(|_| {
            let letter = char::from_u32(self.number(5)? ^ LETTER_MASK);
            letter.ok_or_else(|| CodeError::impossible("a name is not text"))
        });
        letters.collect()
    }

    pub fn finish(self) -> Result<(), CodeError> {
        let is_spent = self.bits_read.div_ceil(DIGIT_BITS as usize) == self.digits.len();
        if is_spent { Ok(()) } else { Err(CodeError::impossible("it goes on after its end")) }
    }
}
